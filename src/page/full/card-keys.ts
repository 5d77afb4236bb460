import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { spellKey } from '../../interfaces/keys.ts';
import { ARROWS } from '../commands/keyboard.ts';
import { moveChoice, shownIn } from '../input/choosing.ts';
import type { Page } from '../page.ts';
import { isTextBox } from '../surface.ts';

/** For this long after the end, a key of the game's is still meant for the game. */
const STARTLED_MS = 700;

/** Gives a card the focus while it shows, and has the arrows move among its buttons. Put the result on its element. */
export function useCardKeys(
  { runner, surface, commands }: Pick<Page, 'runner' | 'surface' | 'commands'>,
  kind: 'title' | 'pause' | 'end',
): RefObject<HTMLDivElement | null> {
  const card = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = card.current as HTMLElement;
    const shown = performance.now();
    const buttons = (): HTMLElement[] => shownIn(element, 'button');

    function onKey(event: KeyboardEvent): void {
      const target = event.target as HTMLElement;
      const [key, arrow] = [spellKey(event.key ?? ''), ARROWS[event.key]];
      const isElsewhere = isTextBox(target) || target.closest('dialog');
      if (isElsewhere || event.altKey || event.metaKey || !(arrow || key === 'Space' || key === 'Enter'))
        return;
      const isGames = commands.game.some(({ keys, when }) => when !== 'over' && keys.includes(key));
      if (event.repeat || (kind === 'end' && isGames && event.timeStamp - shown < STARTLED_MS))
        return event.preventDefault();
      // On the title card, a key that steers starts the game.
      if (arrow && !(runner.waiting && isGames)) {
        event.preventDefault();
        moveChoice(element, { x: arrow[0], y: arrow[1] });
      } else if (key === 'Enter' && !target.matches('button, a, summary')) {
        event.preventDefault();
        buttons()[0].click();
      }
    }

    const source: GlobalEventHandlers = surface.ownsPage ? document : surface.root;
    source.addEventListener('keydown', onKey, true);
    // A game in someone else's page or frame must not take the focus from it.
    if (surface.hasInput && document.hasFocus())
      buttons()[0].focus({ preventScroll: true, focusVisible: false });
    return () => {
      source.removeEventListener('keydown', onKey, true);
      if (element.contains(document.activeElement)) surface.focusBoard();
    };
  }, []);
  return card;
}
