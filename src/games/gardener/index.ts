import type { Plugin } from 'lifefield';
import { addLevelCommands } from './choosing.ts';
import { addControls } from './controls.ts';
import { parseLevel, type LevelFile } from './level.ts';
import { addLooks, AVATAR_LOOK } from './looks.ts';
import { addRules, type Garden } from './rules.ts';

const TEXTS = import.meta.glob<string>('./levels/*.txt', { query: '?raw', import: 'default', eager: true });

/** The files in `levels/`, in the order of their numbers. */
export const LEVELS: readonly LevelFile[] = Object.entries(TEXTS)
  .map(([path, text]) => ({ name: path.replace('./', ''), text }))
  .toSorted((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));

/** The game, with any list of levels. */
export function createGardener(files: readonly LevelFile[]): Plugin<Garden> {
  const { width, height } = parseLevel(files[0]);
  return {
    name: 'gardener',
    board: { width, height, edges: 'wrap', density: 0 },
    setup(game) {
      game.takeTurns();
      game.lockBoard();

      const chosen = game.addSetting('level', { index: 0 });
      // A save may come from a copy of the game that had more levels.
      const level = game.derive(() => parseLevel(files[chosen.index] ?? files[0]));
      const garden = addRules(game, level, AVATAR_LOOK);
      addControls(game, garden);
      addLevelCommands(game, files, chosen);
      addLooks(game, garden);

      game.addStatus('Moves', () => `${game.world.generation} (par ${level().par})`);
      game.addStatus('To do', () => describeChores(garden));
      game.addStatus('Hint', () => `${level().title}. ${level().hint}`);
      game.addHelp(
        'Arrows walk, Shift+arrows or WASD plant and pull, and Space waits. Or click: beside you to plant or pull, farther off to step.',
        'Fill every blue goal and leave no weed, and the exit opens. After each turn, a creature lives on if it has two or three neighbors, and one is born wherever there are three. Your frost holds the cells around you still.',
      );
      return garden;
    },
  };
}

function describeChores(garden: Garden): string {
  if (garden.state.open) return 'Go to exit';
  const [goals, weeds] = [garden.emptyGoals(), garden.weeds()];
  if (weeds === 0) return `Fill ${goals}`;
  return goals === 0 ? `Pull ${weeds}` : `Fill ${goals}, pull ${weeds}`;
}

export default createGardener(LEVELS);
