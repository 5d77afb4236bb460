// The lessons in which the player marks cells, and the board stays as it is.
import { cellsInOrder, countNeighbors, IllegalMove, neighborsOf, type Game } from 'lifefield';
import { frameOf, runOf } from './frames.ts';
import { fail, pass, type Verdict } from './judge.ts';
import { Mark, type Task } from './task.ts';

/** Throws an `IllegalMove` if a cell could not be part of the answer. */
export function checkMarkable({ goal: { kind }, rows }: Task, place: number, occupied: boolean): void {
  if (kind === 'next') return;
  if (kind === 'births' && occupied) throw new IllegalMove('A birth needs an empty cell.');
  if (kind !== 'births' && !occupied) throw new IllegalMove('That cell is empty. Pick a creature.');
  if (kind === 'neighbors' && rows.join('')[place] === Mark.crowned)
    throw new IllegalMove('A creature is not its own neighbor.');
}

export function judgeMarks({ world, environment }: Game, { goal, rows }: Task, Marked: Uint8Array): Verdict {
  const { Occupied, Neighbors } = world.components;
  const cells = cellsInOrder(world);
  const next = runOf(environment, frameOf(world))(1);
  countNeighbors(world);

  function isWanted(cell: number, place: number): boolean {
    const [now, then] = [Occupied[cell] === 1, next[place] === 'O'];
    if (goal.kind === 'next') return then;
    if (goal.kind === 'births') return !now && then;
    if (goal.kind === 'neighbors')
      return now && neighborsOf(world, cell).includes(cells[rows.join('').indexOf(Mark.crowned)]);
    return now && !then && Neighbors[cell] < 2 === (goal.kind === 'lonely');
  }

  const wrong = cells.flatMap((cell, place) =>
    isWanted(cell, place) === Boolean(Marked[cell]) ? [] : place,
  );
  return wrong.length > 0 ? fail(0, 'Not yet.', wrong) : pass(goal.kind === 'neighbors' ? 0 : 1);
}
