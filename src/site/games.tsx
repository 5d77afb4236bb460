// The games are whatever folders there are under src/games. A game's code loads only when it is chosen.
import type { JSX } from 'preact';
import type { Plugin } from '../interfaces/plugin.ts';
import { refuse } from '../life/arguments.ts';
import type { Dialogs } from '../page/dialogs/dialogs.ts';
import { openDialog } from '../page/dialogs/modal.tsx';
import { loaded } from '../page/loading.ts';
import { Button } from '../page/panels/buttons.tsx';
import { titleOf } from '../session/title.ts';
import { CREATURES, urlOf } from '../view/sprites/art.ts';

const loaders = import.meta.glob<Plugin<unknown> | undefined>('../games/*/index.ts', { import: 'default' });
const icons = import.meta.glob<string>('../games/*/icon.svg', {
  import: 'default',
  query: '?no-inline',
  eager: true,
});
const abouts = import.meta.glob<string>('../games/*/about.txt', {
  import: 'default',
  query: '?raw',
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

export function openGames(
  dialogs: Dialogs,
  current: string | null,
  choose: (game: string | null) => void,
): void {
  const card = (
    game: string | null,
    title: string,
    about = '',
    image = urlOf(CREATURES.content),
  ): JSX.Element => (
    <Button
      key={title}
      aria-current={game === current || undefined}
      onPress={() => (game === current ? dialogs.close() : choose(game))}
    >
      <img src={image} alt="" />
      <span>
        <strong>{title}</strong>
        <span>{about}</span>
      </span>
    </Button>
  );
  const content = (
    <>
      <div class="lf-games">
        {card(null, 'Life', 'The open playfield: watch, draw and stamp.')}
        {GAMES.map((game) => card(game, titleOf(game), abouts[`../games/${game}/about.txt`], iconOf(game)))}
      </div>
      <p class="lf-hint">
        To see how it all works, read <a href="examples/1-sketch/">the sketch</a>: the whole idea in one short
        file.
      </p>
    </>
  );
  openDialog(dialogs, { title: 'Games', content });
}
