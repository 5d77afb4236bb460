// The words under the board: a message, and what there is to say of the pointed cell.
import type { JSX } from 'preact';
import { describeEnding } from '../../engine/controls/commands.ts';
import type { Simulation } from '../../engine/state/simulation.ts';
import type { Runner } from '../../engine/time/runner.ts';
import type { AshWatch } from '../ash-watch.ts';
import type { CommandTable } from '../commands/table.ts';
import type { Editor } from '../editing/editor.ts';
import { reasonFor } from '../editing/pointed.ts';
import type { Messages, Offer } from '../messages.ts';
import { isPausedGame } from '../pausing.ts';
import { byTouch, type Surface } from '../surface.ts';
import { Button, CloseButton } from './buttons.tsx';
import { useLive } from './live.ts';

interface Props {
  readonly runner: Runner;
  readonly surface: Surface;
  readonly messages: Messages;
  readonly commands: CommandTable;
  readonly ash: AshWatch;
}

/** The latest message, or else that the board has died out or settled, or that a game is paused. */
export function MessageLine({ runner, surface, messages, commands, ash }: Props): JSX.Element {
  const [census] = useLive(() => ash.hasAsh) ? commands.named('census') : [];
  const ending = useLive(() => describeEnding(runner, byTouch() ? 'Restart or draw to go on.' : undefined));
  const paused = useLive(() => isPausedGame(runner));
  const message = messages.shown.value;
  const text =
    message?.text ??
    ending ??
    (census ? 'The board has settled: nothing on it will meet again.' : paused ? 'Paused.' : '');
  const offers =
    message?.offers ?? (census ? [{ label: census.label, run: () => commands.run(census) }] : []);
  const answer = (offer?: Offer): void => {
    messages.dismiss();
    surface.focusBoard();
    messages.attempt(() => offer?.run());
  };
  return (
    <div class={`lf-message ${message?.problem ? 'lf-problem' : ''} ${text ? '' : 'lf-empty'}`}>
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
      {paused && !message?.problem && (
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

/** Why the pointed cell will live or die, under the lens. */
export function Reason(props: { simulation: Simulation; editor: Editor; ash: AshWatch }): JSX.Element | null {
  const { simulation, editor, ash } = props;
  const reason = useLive(() => editor.pointed && reasonFor({ simulation, editor }, editor.pointed));
  const thing = useLive(
    () => editor.pointed && editor.stateAt(editor.pointed) > 0 && ash.nameAt(editor.pointed),
  );
  return reason ? (
    <strong class="lf-reason" data-testid="reason">
      {reason}
      {thing && <span data-testid="thing">{` · ${thing}`}</span>}
    </strong>
  ) : null;
}

export function Coordinates({ editor }: { editor: Editor }): JSX.Element | null {
  const cell = useLive(() => editor.pointed);
  return cell ? <p class="lf-coordinates" data-testid="cursor">{`${cell.x}, ${cell.y}`}</p> : null;
}

/** What only a screen reader hears. A new key makes a new node, so that the same words twice are read twice. */
export function Spoken({ messages }: { messages: Messages }): JSX.Element {
  const { text, count } = messages.spoken.value;
  return (
    <div class="lf-unseen" aria-live="polite">
      <span key={count}>{text}</span>
    </div>
  );
}
