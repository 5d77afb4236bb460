import { obstacleTo } from '../engine/input/moves.ts';
import type { Simulation } from '../engine/state/simulation.ts';
import { sameState, type Snapshot } from '../engine/state/snapshot.ts';
import { hasLateEdits } from '../engine/state/start.ts';
import { DIRECTIONS, WAYS, type Way } from '../interfaces/input.ts';
import type { Control, GameCommand } from '../interfaces/controls.ts';
import { formatCount } from '../life/limits.ts';
import { seededGenerator } from '../life/numbers/random.ts';
import type { Runner } from './runner.ts';

/** One row of the table that drives keys, buttons and help alike. */
export interface Command extends Pick<
  GameCommand,
  | 'name'
  | 'label'
  | 'icon'
  | 'pad'
  | 'seat'
  | 'when'
  | 'aside'
  | 'repeats'
  | 'once'
  | 'shown'
  | 'enabled'
  | 'pressed'
  | 'badge'
> {
  readonly keys: readonly string[];
  /** The heading that it stands under. */
  readonly group: string;
  /** Whether its keys are its own just now. If not, they go to the next command that has them. */
  readonly applies?: () => boolean;
  /** Does it, and may return what happened in words, for those who cannot see it. */
  readonly run: (key?: string) => string | void | Promise<void>;
  /** For a held key, or one way of a stick, whose `run` is only a tap. A source is a key's code or a finger's id. */
  readonly held?: Record<'press' | 'release', (source: string | number) => void> & { isDown(): boolean };
  /** The way that it pushes the stick of its name. Such a row has no button. */
  readonly way?: Way;
}

/** A command, before it is put under a heading. */
export type Row = Omit<Command, 'group'>;

/** The commands that any display offers. A turn-based game has no Play. */
export function engineCommands(runner: Runner): Command[] {
  const { simulation, history } = runner;
  const summary = (): string => summaryOf(simulation);
  const isOn = (): boolean => simulation.play.result === null;
  const isGoing = (): boolean => runner.running && isOn();
  // In a room there is no way back, and only Play again starts over.
  const isOwn = (): boolean => !runner.pilot;
  let restarted: Snapshot | undefined;
  const time: Row[] = [
    {
      name: 'play',
      get label() {
        return isGoing() ? 'Pause' : 'Play';
      },
      get icon() {
        return isGoing() ? 'pause' : 'play';
      },
      keys: simulation.can.tick ? ['Space', 'P'] : ['Space'],
      enabled: isOn,
      run() {
        if (runner.running) runner.pause();
        else runner.resume();
        return runner.running ? 'Running.' : `Paused. ${summary()}`;
      },
    },
  ];

  const board: Row[] = [
    {
      name: 'restart',
      label: 'Restart',
      keys: ['R'],
      shown: isOwn,
      run() {
        // A second press changes nothing. Recording it would make the first Undo seem to do nothing.
        const hasStart = simulation.isGame || simulation.provenance.start !== null;
        if (hasStart && restarted && sameState(restarted, simulation.snapshot()))
          return `Restarted. ${summary()}`;
        const dropsEdits = hasLateEdits(simulation.provenance);
        const said = replaceBoard(runner, 'Restarted.', () => simulation.reset());
        restarted = said ? simulation.snapshot() : undefined;
        if (said && dropsEdits)
          runner.tell({ text: 'Restart took away what you drew after the start.', undoable: true });
        return said;
      },
    },
    {
      name: 'new',
      label: simulation.isGame ? 'New game' : 'New board',
      keys: ['N'],
      shown: () => isOwn() && (!simulation.isGame || usesChance(simulation)),
      run: () => playAgain(runner),
    },
    {
      name: 'undo',
      label: 'Undo',
      keys: ['Ctrl+Z'],
      shown: isOwn,
      repeats: true,
      enabled: () => history.target('undo') !== undefined,
      run: () => (runner.rewind('undo') ? `Undone. ${summary()}` : 'There is nothing to undo.'),
    },
    {
      name: 'redo',
      label: 'Redo',
      keys: ['Ctrl+Shift+Z', 'Ctrl+Y'],
      shown: isOwn,
      repeats: true,
      enabled: () => history.target('redo') !== undefined,
      run: () => (runner.rewind('redo') ? `Redone. ${summary()}` : 'There is nothing to redo.'),
    },
  ];

  return [...inGroup('Time', simulation.can.runClock ? time : []), ...inGroup('Board', board)];
}

/** What New and Play again do. Returns what happened in words, or nothing if it failed. */
export function playAgain(runner: Runner): string | undefined {
  if (runner.pilot?.playAgain) return runner.pilot.playAgain() ? 'Dealt afresh.' : undefined;
  return replaceBoard(runner, 'Dealt afresh.', () => dealAgain(runner.simulation));
}

export function dealAgain(simulation: Simulation): void {
  const { can, provenance } = simulation;
  // A level that the game dealt from a pattern is kept only as the start, so a new deal would lose it.
  const isLevel = !can.edit && !can.chooseBoard && provenance.start !== null;
  if (isLevel) simulation.reset();
  else simulation.deal();
}

function replaceBoard(runner: Runner, said: string, action: () => void): string | undefined {
  const wasOver = runner.simulation.play.result !== null;
  if (!runner.change('deal', action)) return undefined;
  if (wasOver) runner.resume();
  return `${said} ${summaryOf(runner.simulation)}`;
}

export function summaryOf({ world, board }: Simulation): string {
  return `Generation ${formatCount(world.generation)}, population ${formatCount(board.population)}.`;
}

/** The commands, held keys and sticks that the plugins declared for the present world. `ask` shows a command's form. */
export function pluginCommands(runner: Runner, ask?: (command: GameCommand) => Promise<void>): Command[] {
  const { simulation } = runner;
  const { registry } = simulation;
  const held = registry.heldKeys.map((key) => heldCommand(runner, key));
  const sticks = registry.sticks.flatMap(({ name, label, keys, seat }) =>
    WAYS.map((way) => heldCommand(runner, { name, label, keys: keys?.[way], seat }, way)),
  );
  const commands = registry.commands.map((command): Command => {
    const enabled = (): boolean => obstacleTo(simulation, command) === undefined;
    return {
      ...command,
      get label() {
        return command.label;
      },
      ...seating(runner, command),
      enabled,
      // Escape goes back to the engine whenever the game has no use for it.
      applies: () => (command.keys.includes('Escape') ? enabled() : command.shown?.() !== false),
      run() {
        const { label, name } = command;
        if (ask && command.ask && enabled()) return ask(command);
        return runner.perform(name) ? `${label}.` : undefined;
      },
    };
  });
  return [...sticks, ...held, ...commands];
}

/** Whether a control is for this device to show. In a room, those of other seats are not, and a watcher has none. */
export function isLocal({ pilot }: Runner, { seat }: Pick<Control, 'seat'>): boolean {
  return pilot?.seat === undefined || pilot.seat === (seat ?? pilot.seat ?? 0);
}

/** A seat's controls stand under its name. */
function seating(
  runner: Runner,
  { seat, group, shown }: Partial<GameCommand>,
): Pick<Command, 'seat' | 'group' | 'shown'> {
  return {
    seat,
    group: [runner.simulation.registry.seats.names[seat ?? -1], group].filter(Boolean).join(': '),
    shown: () => isLocal(runner, { seat }) && shown?.() !== false,
  };
}

function heldCommand(runner: Runner, control: Control, way?: Way): Command {
  const { holds } = runner;
  const { name, label, keys = [], pad, icon } = control;
  const held: Command['held'] = {
    press: (source) => holds.push(source, { name, ...(way && DIRECTIONS[way]) }),
    release: (source) => holds.release(source),
    isDown: () => holds.has(name),
  };
  const run = (): void => (held.press('tap'), held.release('tap'));
  return { name, label, keys, pad, icon, way, held, run, ...seating(runner, control) };
}

export function inGroup(group: string, commands: Row[]): Command[] {
  return commands.map((command) => Object.assign(command, { group }));
}

/** The generator's state for the latest seed, before any number is drawn. It is kept, as this is asked in every frame. */
let unused = { seed: -1, state: '' };

/** Whether another seed would give another board. In a game of fixed levels it would not, so New would only restart. */
export function usesChance({ world, provenance: { seed }, can }: Simulation): boolean {
  if (unused.seed !== seed) unused = { seed, state: String(seededGenerator(seed).getState()) };
  return can.chooseBoard || String(world.generator.getState()) !== unused.state;
}
