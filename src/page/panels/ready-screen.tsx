import type { JSX } from 'preact';
import type { LayoutNeeds } from '../page.ts';
import { byTouch } from '../surface.ts';
import { Button } from './buttons.tsx';
import { gameTitle } from './game-words.tsx';
import { useLive } from './live.ts';

/** What a game that waits for its player opens on. */
export function ReadyScreen(needs: LayoutNeeds): JSX.Element | null {
  const { runner, surface } = needs;
  if (!useLive(() => runner.waiting)) return null;
  const start = (): void => {
    surface.focusBoard();
    runner.resume();
  };
  return (
    <div class="lf-ready" data-testid="ready">
      <div>
        <h2>{gameTitle(needs)}</h2>
        <p>{runner.simulation.registry.help[0]}</p>
        <Button class="lf-primary" onPress={start}>
          Start
        </Button>
        {!byTouch() && <p class="lf-hint">or press Enter</p>}
      </div>
    </div>
  );
}
