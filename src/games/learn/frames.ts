// A frame is a whole board at one moment, as text: an O or a dot for each cell, in reading order.
import { cellsInOrder, setOccupied, type Environment, type World } from 'lifefield';

export function frameOf(world: World): string {
  const { Occupied } = world.components;
  return cellsInOrder(world)
    .map((cell) => (Occupied[cell] ? 'O' : '.'))
    .join('');
}

export function showFrame(world: World, frame: string): void {
  cellsInOrder(world).forEach((cell, place) => setOccupied(world, cell, frame[place] === 'O'));
}

/** The frame at each generation from now. */
export type Run = (generation: number) => string;

/** Has the engine run a frame on a scratch copy, as far as is asked. */
export function runOf(environment: Environment, first: string): Run {
  const copy = environment.scratch();
  showFrame(copy.world, first);
  const frames = [first];
  return (generation) => {
    while (frames.length <= generation) {
      copy.act();
      frames.push(frameOf(copy.world));
    }
    return frames[generation];
  };
}

/** The places at which two frames differ. */
export function differences(a: string, b: string): number[] {
  return Array.from(a).flatMap((mark, place) => (mark === b[place] ? [] : place));
}

/** The places of a frame's creatures. */
export function creaturesIn(frame: string): number[] {
  return differences(frame, '.'.repeat(frame.length));
}

/** A frame with every creature moved. One that leaves by an edge comes in at the other. */
export function shifted(frame: string, width: number, dx: number, dy: number): string {
  const rotate = (text: string, by: number): string => {
    const cut = text.length - (((by % text.length) + text.length) % text.length);
    return text.slice(cut) + text.slice(0, cut);
  };
  return rowsOf(rotate(frame, dy * width), width)
    .map((row) => rotate(row, dx))
    .join('');
}

export function rowsOf(frame: string, width: number): string[] {
  return Array.from({ length: frame.length / width }, (_, y) => frame.slice(y * width, (y + 1) * width));
}
