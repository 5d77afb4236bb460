import { emitKeypressEvents, type Key } from 'node:readline';
import { IllegalMove } from '../interfaces/errors.ts';
import { engineCommands, pluginCommands } from '../session/commands.ts';
import type { Clock, Display, Notice } from '../session/display.ts';
import { findByKey } from '../session/keys.ts';
import type { Runner } from '../session/runner.ts';
import { byKernel } from '../workbench/speed/by-kernel.ts';
import { describeSpeed, timeCommands } from '../workbench/speed/commands.ts';
import { addSpeed } from '../workbench/speed/going-back.ts';
import { Settling } from '../workbench/why/settling.ts';
import { areaOf, boardText } from './board-text.ts';
import { tidyOnSignal } from './signals.ts';
import { print, reportFailure, reportOutputError } from './streams.ts';

const ENTER_SCREEN = '\x1b[?1049h\x1b[?25l';
const LEAVE_SCREEN = '\x1b[?25h\x1b[?1049l';
const KEY_NAMES: Record<string, string> = {
  up: 'ArrowUp',
  down: 'ArrowDown',
  left: 'ArrowLeft',
  right: 'ArrowRight',
  return: 'Enter',
};

const timerClock: Clock = {
  now: () => performance.now(),
  start(frame) {
    const timer = setInterval(frame, 1000 / 60);
    return () => clearInterval(timer);
  },
};

/** Shows a simulation as text. On a terminal it animates in place and takes keys; a pipe gets one frame after another. */
export function openTerminal(runner: Runner): Display {
  const { stdin, stdout } = process;
  const { simulation } = runner;
  const interactive = stdout.isTTY && stdin.isTTY;
  const wasRaw = stdin.isRaw;
  const settling = new Settling(simulation);
  addSpeed(runner, [byKernel(simulation)]);
  let area = areaOf(simulation.world);
  let message = '';
  let shown = '';
  let hasOutputFailed = false;

  function draw(): void {
    if (stdout.writableNeedDrain) return;
    const [columns, rows] = [stdout.columns || 80, stdout.rows || 24];
    const footer = statusText(
      runner,
      message || simulation.play.result || settling.describe(),
      interactive,
    ).map((line) => line.slice(0, columns));
    const state = [simulation.revision, columns, rows, ...footer].join();
    if (state === shown) return;
    shown = state;
    const lines = [
      ...boardText(simulation.world, area, columns - 1, Math.max(1, rows - footer.length)),
      ...footer,
    ];
    print(stdout.isTTY ? `\x1b[H${lines.join('\x1b[K\n')}\x1b[J` : `${lines.join('\n')}\n\n`);
  }

  function onKey(text: string | undefined, { name = '', ctrl = false, shift = false }: Key): void {
    if (ctrl && name === 'c') return interrupt();
    const press = { key: KEY_NAMES[name] ?? (ctrl ? name : (text ?? name)), ctrl, shift };
    const command = findByKey(
      [...pluginCommands(runner), ...engineCommands(runner), ...timeCommands(runner)],
      press,
    );
    message = '';
    if (!command && name === 'q') runner.stop();
    // A terminal never says that a key was let go, so a held key gets only a tap.
    void command?.run();
  }

  /** A terminal that hands over every key sends no signal of its own for Ctrl+C. */
  function interrupt(): void {
    runner.stop();
    process.kill(process.pid, 'SIGINT');
  }

  function tell(notice: Notice): void {
    message = notice.text;
    // A failure pauses the simulation, and without keys nobody can make it go on.
    if (interactive || !('error' in notice) || notice.error instanceof IllegalMove) return;
    runner.stop();
    reportFailure(notice.text);
  }

  function onOutputError(error: NodeJS.ErrnoException): void {
    // Closing writes once more, and may fail in the same way.
    if (hasOutputFailed) return;
    hasOutputFailed = true;
    runner.stop();
    reportOutputError(error);
  }

  const stop = (): void => runner.stop();

  stdout.on('error', onOutputError);
  process.on('exit', stop);
  const stopListening = stdout.isTTY ? tidyOnSignal(stop) : undefined;
  if (stdout.isTTY) print(ENTER_SCREEN);
  if (interactive) {
    emitKeypressEvents(stdin);
    stdin.setRawMode(true).on('keypress', onKey).resume();
  }

  return {
    clock: timerClock,
    draw,
    tell,
    changed(change) {
      settling.changed(change);
      if (change.replaced) area = areaOf(simulation.world);
    },
    close() {
      process.off('exit', stop);
      stopListening?.();
      if (interactive) stdin.off('keypress', onKey).setRawMode(wasRaw).pause();
      // A closed pipe can be reported after the write that found it, so that listener goes last.
      stdout.write(stdout.isTTY ? LEAVE_SCREEN : '', (error) => error || stdout.off('error', onOutputError));
    },
  };
}

function statusText(runner: Runner, message: string | undefined, interactive: boolean): string[] {
  const { world, board, provenance, registry, can } = runner.simulation;
  const facts = [`Generation ${world.generation}`, `Population ${board.population}`];
  if (can.runClock) facts.push(runner.running ? describeSpeed(runner.clockwork.speed) : 'Paused');
  if (!provenance.edited) facts.push(`Seed ${provenance.seed}`);
  for (const { label, value } of registry.statusLines) {
    if (value() !== undefined) facts.push(`${label} ${value()}`);
  }
  const all = [...engineCommands(runner), ...timeCommands(runner)];
  const keys = ['play', 'step', 'faster', 'slower', 'restart']
    .flatMap((wanted) => all.filter(({ name }) => name === wanted))
    .map(({ keys, label }) => `${keys[0]} ${label}`);
  const lines = [facts.join('   '), message ?? ''];
  if (interactive) lines.push([...keys, 'Q Quit'].join('   '));
  // A message can quote a file, and a control character in it would be a command to the terminal.
  return lines.map((line) => line.replace(/\p{Cc}/gu, ' '));
}
