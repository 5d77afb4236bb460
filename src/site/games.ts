// The games are whatever folders there are under src/games. A game's code loads only when it is chosen.
import type { Plugin } from '../interfaces/plugin.ts';
import { refuse } from '../life/arguments.ts';
import { loaded } from '../page/loading.ts';

const loaders = import.meta.glob<Plugin<unknown> | undefined>('../games/*/index.ts', { import: 'default' });
const icons = import.meta.glob<string>('../games/*/icon.svg', {
  import: 'default',
  query: '?no-inline',
  eager: true,
});

export const GAMES = Object.keys(loaders).map((path) => path.split('/')[2]);

export function iconOf(game: string): string | undefined {
  return icons[`../games/${game}/icon.svg`];
}

export async function loadGame(game: string): Promise<Plugin<unknown>> {
  if (!GAMES.includes(game)) refuse('game', game, `one of ${GAMES.join(', ')}`);
  // A game that imports only types would go without the working loop.
  if (import.meta.env.DEV) await import('../development.ts');
  const [plugin] = await loaded(
    Promise.all([loaders[`../games/${game}/index.ts`](), import('./game-support.ts')]),
  );
  if (!plugin) throw new Error(`src/games/${game}/index.ts must export its plugin as the default.`);
  return plugin;
}
