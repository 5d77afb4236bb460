import { formatCount } from '../../life/limits.ts';
import { hasLateEdits } from '../state/snapshot.ts';
import { stepBack } from '../time/jump.ts';
import type { Runner } from '../time/runner.ts';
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
  readonly run: (key?: string) => string | void | Promise<void>;
  /** For a key that is held: called when it is let go. */
  release?(): void;
}

/** The commands that any display offers. A turn-based game has none that move time. */
export function engineCommands(runner: Runner): Command[] {
  const { simulation, history } = runner;
  const summary = (): string =>
    `Generation ${formatCount(simulation.world.generation)}, population ${formatCount(simulation.world.population)}.`;
  const replaceBoard = (said: string, action: () => void): string | undefined => {
    const wasOver = simulation.play.result !== null;
    if (!runner.change('deal', action)) return undefined;
    if (wasOver) runner.resume();
    return `${said} ${summary()}`;
  };
  const changeSpeed = (speed: number | undefined): string => {
    if (speed !== undefined) runner.setPeriod(1000 / speed);
    return `Speed: ${describeSpeed(runner.pace.speed)}.`;
  };

  const time: Omit<Command, 'group'>[] = [
    {
      name: 'play',
      get label() {
        return runner.running ? 'Pause' : 'Play';
      },
      get icon() {
        return runner.running ? 'pause' : 'play';
      },
      keys: ['Space'],
      run() {
        if (runner.running) runner.pause();
        else runner.resume();
        return runner.running ? 'Running.' : `Paused. ${summary()}`;
      },
    },
    {
      name: 'step',
      label: 'Step',
      keys: ['.'],
      repeats: true,
      run() {
        runner.step();
        return summary();
      },
    },
    {
      name: 'step-back',
      label: 'Step back',
      keys: [','],
      repeats: true,
      enabled: () => history.target('stepBack') !== undefined,
      run: () => (stepBack(runner, runner.budget()) ? summary() : 'There is no earlier generation.'),
    },
    {
      name: 'faster',
      label: 'Faster',
      keys: ['+', '='],
      run: () => changeSpeed(SPEEDS.find((speed) => speed > runner.pace.speed)),
    },
    {
      name: 'slower',
      label: 'Slower',
      keys: ['-'],
      run: () => changeSpeed(SPEEDS.findLast((speed) => speed < runner.pace.speed)),
    },
  ];

  const board: Omit<Command, 'group'>[] = [
    {
      name: 'restart',
      label: 'Restart',
      keys: ['R'],
      run() {
        const dropsEdits = hasLateEdits(simulation.provenance);
        const said = replaceBoard('Restarted.', () => simulation.reset());
        if (said && dropsEdits)
          runner.tell({ text: 'Restart took away what you drew after the start.', undoable: true });
        return said;
      },
    },
    {
      name: 'new',
      label: simulation.isGame ? 'New game' : 'New board',
      keys: ['N'],
      run: () => replaceBoard('Dealt afresh.', () => simulation.deal()),
    },
    {
      name: 'undo',
      label: 'Undo',
      keys: ['Ctrl+Z'],
      repeats: true,
      enabled: () => history.target('undo') !== undefined,
      run: () => (runner.rewind('undo') ? `Undone. ${summary()}` : 'There is nothing to undo.'),
    },
    {
      name: 'redo',
      label: 'Redo',
      keys: ['Ctrl+Shift+Z', 'Ctrl+Y'],
      repeats: true,
      enabled: () => history.target('redo') !== undefined,
      run: () => (runner.rewind('redo') ? `Redone. ${summary()}` : 'There is nothing to redo.'),
    },
  ];

  return [...inGroup('Time', simulation.can.runClock ? time : []), ...inGroup('Board', board)];
}

/** The commands and held keys that the plugins declared for the present world. */
export function pluginCommands(runner: Runner): Command[] {
  const { simulation } = runner;
  const { registry } = simulation;
  const held = registry.heldKeys.map(({ name, label, keys, icon, group = '' }) => ({
    name,
    label,
    keys,
    icon,
    group,
    run: () => runner.hold(name, true),
    release: () => runner.hold(name, false),
  }));
  const commands = registry.commands.map((command) => ({
    ...command,
    group: command.group ?? '',
    enabled: () => obstacleTo(simulation, command) === undefined,
    run: () => (runner.perform(command.name) ? `${command.label}.` : undefined),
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
export function describeEnding(
  { simulation: { can, world }, settling }: Runner,
  advice = 'Press R to restart.',
): string | undefined {
  if (!can.edit || world.generation === 0) return undefined;
  if (world.population === 0) return `The board has died out. ${advice}`;
  const { period } = settling;
  if (period === undefined) return undefined;
  const how = period === 1 ? 'nothing changes' : `it repeats every ${period} generations`;
  return `The board has settled with period ${period}: ${how}. ${advice}`;
}
