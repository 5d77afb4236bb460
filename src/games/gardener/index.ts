import type { Plugin } from 'lifefield';
import { addLevelCommands } from './choosing.ts';
import { addControls } from './controls.ts';
import { parseLevel, type LevelFile } from './level.ts';
import { addLooks, AVATAR_LOOK } from './looks.ts';
import { addPreview } from './preview.ts';
import { addProgress } from './progress.ts';
import { addRules, type Garden } from './rules.ts';
import { addWords } from './words.ts';

const TEXTS = import.meta.glob<string>('./levels/*.txt', { query: '?raw', import: 'default', eager: true });

/** The files in `levels/`, in the order of their numbers. */
export const LEVELS: readonly LevelFile[] = Object.entries(TEXTS)
  .map(([path, text]) => ({ name: path.replace('./', ''), text }))
  .toSorted((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));

/** The game, with any list of levels. */
export function createGardener(files: readonly LevelFile[]): Plugin<Garden> {
  const { width, height } = parseLevel(files[0]);
  const gardener: Plugin<Garden> = {
    name: 'gardener',
    board: { width, height, edges: 'wrap', density: 0 },
    setup(game) {
      game.takeTurns();
      game.lockBoard();

      const chosen = game.addSetting('level', { index: 0 });
      // A save may come from a copy of the game that had more levels.
      const level = game.derive(() => parseLevel(files[chosen.index] ?? files[0]));
      const progress = addProgress(game, files);
      const garden = addRules(game, {
        level,
        avatarLook: AVATAR_LOOK,
        scratch: () => game.environment.scratch().get(gardener),
        onWin: () => game.end(progress.win(chosen.index, level(), game.world.generation)),
      });
      addControls(game, garden);
      addLevelCommands(game, files, chosen, progress);
      addLooks(game, garden, addPreview(game));
      addWords(game, garden, level, () => progress.best(chosen.index));
      return garden;
    },
  };
  return gardener;
}

export default createGardener(LEVELS);
