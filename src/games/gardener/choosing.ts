// The commands that go to another level.
import type { Game } from 'lifefield';
import { parseLevel, type LevelFile } from './level.ts';
import type { Progress } from './progress.ts';

/** `chosen` is the setting that holds the level's place in `files`. */
export function addLevelCommands(
  game: Game,
  files: readonly LevelFile[],
  chosen: { index: number },
  progress: Progress,
): void {
  function open(index: number): void {
    // A level is read only when it is chosen, so a mistake in one leaves the others playable.
    const { width, height } = parseLevel(files[index]);
    chosen.index = index;
    game.environment.deal({ width, height });
  }

  for (const index of files.keys()) {
    const number = String(index + 1);
    game.addCommand({
      name: `level-${number}`,
      label: `Level ${number}`,
      keys: number.length === 1 ? [number] : [],
      icon: number,
      group: 'Levels',
      when: 'always',
      aside: true,
      once: true,
      pressed: () => chosen.index === index,
      badge() {
        const best = progress.best(index);
        return best === undefined ? undefined : `✓ ${best}/${parseLevel(files[index]).par}`;
      },
      run: () => open(index),
    });
  }

  game.addCommand({
    name: 'next-level',
    label: 'Next level',
    keys: ['L'],
    when: 'over',
    shown: () => progress.after(chosen.index) !== undefined,
    run: () => open(progress.after(chosen.index) ?? 0),
  });
}
