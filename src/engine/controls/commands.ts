import { formatCount } from '../../life/limits.ts';
import type { EnvironmentDriver } from '../driver.ts';
import { obstacleTo } from './permissions.ts';
import { SPEEDS } from '../time/pace.ts';
import type { GameCommand } from '../plugins/plugin.ts';

/** One row of the table that drives keys, buttons and help alike. */
export interface Command extends Pick<
  GameCommand,
  'name' | 'label' | 'icon' | 'when' | 'enabled' | 'pressed'
> {
  readonly keys: readonly string[];
  /** The heading that it stands under. */
  readonly group: string;
  /** Whether holding its key repeats it. */
  readonly repeats?: boolean;
  /** Does it, and may return what happened in words, for those who cannot see it. */
  readonly run: (key?: string) => string | void;
  /** For a key that is held: called when it is let go. */
  release?(): void;
}

/** The commands that any display offers. A turn-based game has none that move time. */
export function engineCommands(driver: EnvironmentDriver): Command[] {
  const { environment, history } = driver;
  const summary = (): string =>
    `Generation ${formatCount(environment.generation)}, population ${formatCount(environment.population)}.`;
  const replaceBoard = (said: string, action: () => void) => (): string | void => {
    const wasOver = environment.result !== null;
    if (!driver.change('deal', action)) return;
    if (wasOver) driver.resume();
    return `${said} ${summary()}`;
  };
  const changeSpeed = (speed: number | undefined): string => {
    if (speed !== undefined) driver.simulationPeriod = 1000 / speed;
    return `Speed: ${describeSpeed(driver.pace.speed)}.`;
  };

  const time: Omit<Command, 'group'>[] = [
    {
      name: 'play',
      get label() {
        return driver.running ? 'Pause' : 'Play';
      },
      get icon() {
        return driver.running ? 'pause' : 'play';
      },
      keys: ['Space'],
      run() {
        if (driver.running) driver.pause();
        else driver.resume();
        return driver.running ? 'Running.' : `Paused. ${summary()}`;
      },
    },
    {
      name: 'step',
      label: 'Step',
      keys: ['.'],
      repeats: true,
      run() {
        driver.step();
        return summary();
      },
    },
    {
      name: 'step-back',
      label: 'Step back',
      keys: [','],
      repeats: true,
      enabled: () => history.canStepBack,
      run: () => (driver.stepBack() ? summary() : 'There is no earlier generation.'),
    },
    {
      name: 'faster',
      label: 'Faster',
      keys: ['+', '='],
      run: () => changeSpeed(SPEEDS.find((speed) => speed > driver.pace.speed)),
    },
    {
      name: 'slower',
      label: 'Slower',
      keys: ['-'],
      run: () => changeSpeed(SPEEDS.findLast((speed) => speed < driver.pace.speed)),
    },
  ];

  const board: Omit<Command, 'group'>[] = [
    {
      name: 'restart',
      label: 'Restart',
      keys: ['R'],
      run: replaceBoard('Restarted.', () => environment.reset()),
    },
    {
      name: 'new',
      label: environment.isGame ? 'New game' : 'New board',
      keys: ['N'],
      run: replaceBoard('Dealt afresh.', () => environment.deal()),
    },
    {
      name: 'undo',
      label: 'Undo',
      keys: ['Ctrl+Z'],
      repeats: true,
      enabled: () => history.canUndo,
      run: () => (driver.undo() ? `Undone. ${summary()}` : 'There is nothing to undo.'),
    },
    {
      name: 'redo',
      label: 'Redo',
      keys: ['Ctrl+Shift+Z'],
      repeats: true,
      enabled: () => history.canRedo,
      run: () => (driver.redo() ? `Redone. ${summary()}` : 'There is nothing to redo.'),
    },
  ];

  return [...inGroup('Time', environment.declarations.turnBased ? [] : time), ...inGroup('Board', board)];
}

/** The commands and held keys that the plugins declared for the present world. */
export function pluginCommands(driver: EnvironmentDriver): Command[] {
  const { environment } = driver;
  const { declarations } = environment;
  const held = declarations.heldKeys.map(({ name, label, keys, icon, group = '' }) => ({
    name,
    label,
    keys,
    icon,
    group,
    run: () => driver.hold(name, true),
    release: () => driver.hold(name, false),
  }));
  const commands = declarations.commands.map((command) => ({
    ...command,
    group: command.group ?? '',
    enabled: () => obstacleTo(declarations, command) === undefined,
    run: () => (driver.perform(command.name) ? `${command.label}.` : undefined),
  }));
  return [...held, ...commands];
}

export function inGroup(group: string, commands: Omit<Command, 'group'>[]): Command[] {
  return commands.map((command) => Object.assign(command, { group }));
}

export function describeSpeed(speed: number): string {
  if (speed === Infinity) return 'as fast as it goes';
  return `${formatCount(speed)} ${speed === 1 ? 'generation' : 'generations'} a second`;
}

/** That the board has died out or settled, if it has. */
export function describeEnding({ environment, settling }: EnvironmentDriver): string | undefined {
  if (environment.declarations.locked || environment.generation === 0) return undefined;
  if (environment.population === 0) return 'The board has died out. Press R to restart.';
  const { period } = settling;
  if (period === undefined) return undefined;
  const how = period === 1 ? 'nothing changes' : `it repeats every ${period} generations`;
  return `The board has settled with period ${period}: ${how}. Press R to restart.`;
}
