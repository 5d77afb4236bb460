import { emitKeypressEvents, type Key } from 'node:readline';
import {
  describeEnding,
  describeSpeed,
  engineCommands,
  pluginCommands,
} from '../engine/controls/commands.ts';
import type { Clock, Display } from '../engine/controls/display.ts';
import type { EnvironmentDriver } from '../engine/driver.ts';
import { findByKey } from '../engine/controls/keys.ts';
import { areaOf, boardText } from './board-text.ts';

const ENTER_SCREEN = '\x1b[?1049h\x1b[?25l';
const LEAVE_SCREEN = '\x1b[?25h\x1b[?1049l';
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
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
export function openTerminal(driver: EnvironmentDriver): Display {
  const { stdin, stdout } = process;
  const { environment } = driver;
  const interactive = stdout.isTTY && stdin.isTTY;
  const wasRaw = stdin.isRaw;
  let area = areaOf(environment.world);
  let message = '';
  let shown = '';

  function draw(): void {
    if (stdout.writableNeedDrain) return;
    const [columns, rows] = [stdout.columns || 80, stdout.rows || 24];
    const footer = statusText(driver, message, interactive).map((line) => line.slice(0, columns));
    const state = [environment.revision, columns, rows, ...footer].join();
    if (state === shown) return;
    shown = state;
    const lines = [
      ...boardText(environment.world, area, columns - 1, Math.max(1, rows - footer.length)),
      ...footer,
    ];
    stdout.write(stdout.isTTY ? `\x1b[H${lines.join('\x1b[K\n')}\x1b[J` : `${lines.join('\n')}\n\n`);
  }

  function onKey(text: string | undefined, { name = '', ctrl = false, shift = false }: Key): void {
    if (ctrl && name === 'c') return onSignal('SIGINT');
    const press = { key: KEY_NAMES[name] ?? (ctrl ? name : (text ?? name)), ctrl, shift };
    const command = findByKey([...pluginCommands(driver), ...engineCommands(driver)], press);
    message = '';
    if (!command && name === 'q') driver.stop();
    command?.run();
    // A terminal never says that a key was let go.
    command?.release?.();
  }

  /** Gives the terminal back, and then lets the signal do what it would have done. */
  function onSignal(signal: NodeJS.Signals): void {
    driver.stop();
    process.kill(process.pid, signal);
  }

  const stop = (): void => driver.stop();

  stdout.on('error', stop);
  process.on('exit', stop);
  if (stdout.isTTY) {
    stdout.write(ENTER_SCREEN);
    for (const signal of SIGNALS) process.on(signal, onSignal);
  }
  if (interactive) {
    emitKeypressEvents(stdin);
    stdin.setRawMode(true).on('keypress', onKey).resume();
  }

  return {
    clock: timerClock,
    draw,
    tell: ({ text }) => (message = text),
    changed(_, replaced) {
      if (replaced) area = areaOf(environment.world);
    },
    close() {
      process.off('exit', stop);
      for (const signal of SIGNALS) process.off(signal, onSignal);
      if (interactive) stdin.off('keypress', onKey).setRawMode(wasRaw).pause();
      // A closed pipe can be reported after the write that found it, so that listener goes last.
      stdout.write(stdout.isTTY ? LEAVE_SCREEN : '', (error) => error || stdout.off('error', stop));
    },
  };
}

function statusText(driver: EnvironmentDriver, message: string, interactive: boolean): string[] {
  const { generation, population, seed, edited, result, declarations } = driver.environment;
  const facts = [`Generation ${generation}`, `Population ${population}`];
  if (!declarations.turnBased) facts.push(driver.running ? describeSpeed(driver.pace.speed) : 'Paused');
  if (!edited) facts.push(`Seed ${seed}`);
  for (const { label, value } of declarations.statusLines) {
    if (value() !== undefined) facts.push(`${label} ${value()}`);
  }
  const keys = engineCommands(driver)
    .filter(({ name }) => ['play', 'step', 'faster', 'slower', 'restart'].includes(name))
    .map(({ keys, label }) => `${keys[0]} ${label}`);
  const lines = [facts.join('   '), message || result || describeEnding(driver) || ''];
  if (interactive) lines.push([...keys, 'Q Quit'].join('   '));
  // A message can quote a file, and a control character in it would be a command to the terminal.
  return lines.map((line) => line.replace(/\p{Cc}/gu, ' '));
}
