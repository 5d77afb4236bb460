// The bar under a replay, and its commands.
import { SkipBack, SkipForward } from 'lucide';
import type { JSX } from 'preact';
import { TICKS_A_SECOND } from '../../engine/input/tick.ts';
import { formatCount } from '../../life/limits.ts';
import { inGroup, type Command } from '../../session/commands.ts';
import type { Page } from '../page.ts';
import { CommandButton } from '../panels/buttons.tsx';
import { addIcons } from '../panels/icons.tsx';
import { useLive } from '../panels/live.ts';
import type { Player } from './player.ts';
import { TimelineSlider } from './timeline-slider.tsx';

const SPEEDS = [1, 2, 4, 8, 0.5];

addIcons({ earlier: SkipBack, later: SkipForward });

export function playerCommands({ runner, simulation }: Page, player: Player): Command[] {
  const unit = simulation.can.tick ? 'second' : simulation.can.runClock ? 'step' : 'move';
  function jump(way: number): void {
    if (!simulation.can.tick) runner.pause();
    player.seek(player.at + way * (simulation.can.tick ? TICKS_A_SECOND : 1));
  }
  function takeOver(): string {
    // The rest of a long seek would hold up the page.
    if (player.isSeeking) return 'Wait until the replay has got there.';
    // A stick that a gamepad has been holding is then pushed afresh.
    runner.holds.release();
    const state = player.closeWithState(true);
    if (runner.change('board', () => simulation.restore(state))) runner.resume();
    return 'The game is yours.';
  }
  return inGroup('Time', [
    { name: 'earlier', label: `Previous ${unit}`, keys: ['ArrowLeft'], repeats: true, run: () => jump(-1) },
    {
      name: 'play',
      get label() {
        return runner.running ? 'Pause' : 'Play';
      },
      get icon() {
        return runner.running ? 'pause' : 'play';
      },
      keys: ['Space', 'P'],
      run: () => (runner.running ? runner.pause() : player.play()),
    },
    { name: 'later', label: `Next ${unit}`, keys: ['ArrowRight'], repeats: true, run: () => jump(1) },
    {
      name: 'speed',
      get label() {
        return `Speed ${player.speed}×`;
      },
      keys: ['S'],
      run: () => void (player.speed = SPEEDS[(SPEEDS.indexOf(player.speed) + 1) % SPEEDS.length]),
    },
    { name: 'take-over', label: 'Take over', keys: ['T'], enabled: () => !player.isSeeking, run: takeOver },
    { name: 'close', label: 'Close the replay', icon: 'cancel', keys: ['Escape'], run: () => player.close() },
  ]);
}

export function PlayerBar({
  page,
  player,
  own,
}: {
  page: Page;
  player: Player;
  own: Command[];
}): JSX.Element {
  const { commands, simulation } = page;
  const [earlier, play, later, speed, ...others] = own;
  const result = useLive(() => simulation.play.result);
  const button = (command: Command, face?: string): JSX.Element => (
    <CommandButton key={command.name} command={command} commands={commands} face={face} />
  );
  const times = useLive(() => player.speed);
  return (
    <section class="lf-player" aria-label="Replay">
      <p aria-live="polite">{result}</p>
      <div class="lf-group">
        {[earlier, play, later].map((command) => button(command))}
        {button(speed, `${times}×`)}
      </div>
      <TimelineSlider read={() => placeOf(page, player)} onSeek={(step) => player.seek(step)} />
      <div class="lf-group">
        {[...commands.named('mute'), ...others].map((command) =>
          button(command, command.name === 'take-over' ? command.label : undefined),
        )}
      </div>
    </section>
  );
}

function placeOf(
  { simulation: { can } }: Page,
  { at, length, timeline }: Player,
): { at: number; length: number; words: string } {
  const inMoves = (step: number): number =>
    step - [...timeline.midMove].filter((each) => each <= step).length;
  const inWords = (step: number): string => {
    const seconds = Math.floor(step / TICKS_A_SECOND);
    if (can.tick) return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
    return formatCount(can.runClock ? step : inMoves(step));
  };
  return { at, length, words: `${can.runClock ? '' : 'Move '}${inWords(at)} of ${inWords(length)}` };
}
