import type { JSX } from 'preact';
import type { Dialogs } from '../page/dialogs/dialogs.ts';
import { openDialog } from '../page/dialogs/modal.tsx';
import { Button } from '../page/panels/buttons.tsx';
import { titleOf } from '../session/title.ts';
import { CREATURES, urlOf } from '../view/sprites/art.ts';
import { GAMES, iconOf } from './games.ts';

const abouts = import.meta.glob<string>('../games/*/about.txt', {
  import: 'default',
  query: '?raw',
  eager: true,
});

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
  openDialog(dialogs, { title: 'Games', wide: true, content });
}
