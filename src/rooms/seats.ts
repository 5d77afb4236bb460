// What each seat may do, and how one step is played from the input of them all.
import { give, rounded } from '../engine/input/give.ts';
import type { Registry } from '../engine/plugins/registry.ts';
import type { Simulation } from '../engine/state/simulation.ts';
import { IllegalMove } from '../interfaces/errors.ts';
import type { Hold, Input } from '../interfaces/input.ts';
import { dealAgain } from '../session/commands.ts';
import type { Frame } from './messages.ts';

/** A move in a room, where Play again is one too. */
export type RoomMove = Frame['moves'][number];

const APART: Hold = { kind: 'apart', name: '', x: 0, y: 0, down: true, fresh: false };

function controlsOf(
  { heldKeys, sticks, commands }: Registry,
  kind: string,
): readonly { name: string; seat?: number }[] {
  return { key: heldKeys, stick: sticks, command: commands }[kind] ?? [];
}

function ownerOf(registry: Registry, { kind, name }: { kind: string; name?: string }): number | undefined {
  return controlsOf(registry, kind).find((control) => control.name === name)?.seat;
}

function isDeclared(registry: Registry, { kind, name }: Hold): boolean {
  const names = { pointer: [''], button: ['primary', 'secondary'] }[kind as string];
  return (names ?? controlsOf(registry, kind).map((control) => control.name)).includes(name);
}

/** A player may use any seat's keys. Another seat's first stick then stands for their own first stick, and so on. */
export function forSeat(registry: Registry, seat: number, input: Input): Input {
  const owner = ownerOf(registry, input);
  if (owner === undefined || !('name' in input)) return input;
  const namesAt = (place: number): string[] =>
    controlsOf(registry, input.kind).flatMap((control) => (control.seat === place ? control.name : []));
  return { ...input, name: namesAt(seat)[namesAt(owner).indexOf(input.name)] ?? input.name } as Input;
}

/** Sets the controls from what each seat holds of its own. Of those that share a control, one who presses a button comes first. */
export function holdAll({ registry, play }: Simulation, bySeat: readonly Frame['holds'][]): void {
  const allowed = bySeat.map((holds, seat) =>
    holds
      .filter(({ down, fresh }) => down || fresh)
      .filter((hold) => isDeclared(registry, hold) && (ownerOf(registry, hold) ?? seat) === seat)
      .map((hold) => ({ ...hold, ...rounded(hold) })),
  );
  const presses = (holds: Hold[]): number => Number(holds.some(({ kind }) => kind === 'button'));
  const all = [APART, ...allowed.sort((a, b) => presses(b) - presses(a)).flat()];
  // The recording keeps each new list.
  if (JSON.stringify(all) !== JSON.stringify(play.controls.all)) play.controls.all = all;
}

/** Makes a seat's move. Throws, and changes nothing, if that is not the seat's to make or the game refuses it. */
export function makeMove(simulation: Simulation, seat: number, move: RoomMove): void {
  const { registry, play } = simulation;
  const { names, turn } = registry.seats;
  if (move.kind === 'link') throw new IllegalMove('A link cannot be opened in a room.');
  if (move.kind === 'again') {
    if (play.result === null) throw new IllegalMove('The game is not over.');
    return dealAgain(simulation);
  }
  const owner = ownerOf(registry, move) ?? (play.result === null ? turn?.() : undefined) ?? seat;
  if (owner !== seat) throw new IllegalMove(`That move is for ${names[owner] ?? 'nobody'} to make.`);
  give(simulation, move);
}
