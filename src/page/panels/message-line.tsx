// The words under the board, and those for a screen reader.
import type { JSX } from 'preact';
import type { Messages, Offer } from '../messages.ts';
import type { LayoutNeeds } from '../page.ts';
import { isPausedGame } from '../pausing.ts';
import { Button, CloseButton } from './buttons.tsx';
import { useLive } from './live.ts';

type Props = Pick<LayoutNeeds, 'runner' | 'surface' | 'messages' | 'features'> & {
  readonly saysPaused: boolean;
};

/** The latest message, or else a feature's remark, or that a game is paused. */
export function MessageLine({ runner, surface, messages, features, saysPaused }: Props): JSX.Element {
  const paused = useLive(() => saysPaused && isPausedGame(runner) && !runner.isWatching);
  const remark = useLive(() => features.map((feature) => feature.remark?.()).find(Boolean));
  const message = useLive(() => messages.shown, Object.is);
  const { text = paused ? 'Paused.' : '', offers = [], problem } = message ?? remark ?? {};
  const answer = (offer?: Offer): void => {
    messages.dismiss();
    surface.focusBoard();
    messages.attempt(() => offer?.run());
  };
  return (
    <div class={`lf-message ${problem ? 'lf-problem' : ''} ${text ? '' : 'lf-empty'}`}>
      <p role="status" data-testid="status">
        {text}
      </p>
      {offers.length > 0 && (
        <div class="lf-offers">
          {offers.map((offer) => (
            <Button key={offer.label} onPress={() => answer(offer)}>
              {offer.label}
            </Button>
          ))}
        </div>
      )}
      {paused && !problem && (
        <Button class="lf-primary" onPress={() => answer({ label: 'Continue', run: () => runner.resume() })}>
          Continue
        </Button>
      )}
      {(message?.problem || (message && offers.length > 0)) && (
        <CloseButton label="Dismiss" onPress={() => answer()} />
      )}
    </div>
  );
}

/** What only a screen reader hears. A new key makes a new node, so that the same words twice are read twice. */
export function Spoken({ messages }: { messages: Messages }): JSX.Element {
  const { text, count } = useLive(() => messages.spoken) ?? messages.spoken;
  return (
    <div class="lf-unseen" aria-live="polite">
      <span key={count}>{text}</span>
    </div>
  );
}
