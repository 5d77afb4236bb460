// What the panel says of the level and of what is left to do.
import { parsePattern, type Game } from 'lifefield';
import type { Level } from './level.ts';
import type { Garden } from './rules.ts';

export function addWords(
  game: Game,
  garden: Garden,
  level: () => Level,
  best: () => number | undefined,
): void {
  const isOver = (): boolean => game.environment.result !== null;
  const pictures = game.derive(() =>
    level().shapes.map(({ name, rows }) => ({ caption: name, pattern: parsePattern(rows.join('\n')) })),
  );

  game.addStatus('Moves', () => `${game.world.generation} (par ${level().par})`);
  game.addStatus('Best', best);
  game.addStatus('To do', () => (isOver() ? undefined : describeChores(garden)));
  game.addNote(() => ({ title: level().title, text: level().hint, pictures: pictures() }));
  game.addNote(() => {
    const text = garden.state.open ? undefined : whyLocked(garden);
    return text === undefined ? undefined : { text };
  });
  game.addHelp(
    'Arrows walk, Shift+arrows or WASD plant and pull, and Space waits. Or click: beside you to plant or pull, farther off to step.',
    'Fill every blue goal with something that holds, and leave no weed, and the exit opens. After each turn, a creature lives on if it has two or three neighbors, and one is born wherever there are three. Your frost holds the cells around you still.',
    'Preview fades the creatures that would die if you waited, and puts a dot where one would be born.',
  );
}

function describeChores(garden: Garden): string {
  if (garden.state.open) return 'Go to exit';
  const [goals, weeds] = [garden.emptyGoals(), garden.weeds()];
  if (weeds === 0) return goals === 0 ? 'Make it hold' : `Fill ${goals}`;
  return goals === 0 ? `Pull ${weeds}` : `Fill ${goals}, pull ${weeds}`;
}

function whyLocked(garden: Garden): string | undefined {
  const [goals, weeds] = [garden.emptyGoals(), garden.weeds()];
  if (goals + weeds === 0) return 'The exit stays locked, since the goals would not stay filled without you.';
  if (!garden.isOnExit()) return undefined;
  const reasons = [
    goals > 0 && `${goals} blue ${goals === 1 ? 'goal is' : 'goals are'} empty`,
    weeds > 0 && `${weeds} ${weeds === 1 ? 'weed is' : 'weeds are'} left`,
  ];
  return `The exit is locked, since ${reasons.filter(Boolean).join(' and ')}.`;
}
