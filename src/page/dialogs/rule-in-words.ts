// The help's account of any rule and grid.
import { nameOfGrid } from './grid-name.ts';
import type { World } from '../../ecs/world.ts';
import type { Grid } from '../../life/rules/grid.ts';
import { countsIn, HEXAGONAL, VON_NEUMANN } from '../../life/rules/rule.ts';
import { alternates, stepOf } from '../../life/rules/step.ts';

const NEIGHBORS: Record<number, string | undefined> = {
  [HEXAGONAL]: 'six neighbors: all around it but the top right and the bottom left',
  [VON_NEUMANN]: 'four neighbors: above, below, left and right',
};

export function describeNeighbors({ rule }: World): string {
  return `Each cell has ${NEIGHBORS[rule.neighborhood] ?? 'eight neighbors'}.`;
}

export function describeGrid(grid: Grid): string {
  if (grid.edges === 'none') return 'This board has no edges.';
  if (grid.edges === 'dead') return 'Nothing lives past the edges of this board.';
  if (grid.isPlain) return 'Each edge of this board joins the opposite one.';
  return `This board is a ${nameOfGrid(grid)}: edges of the same color are joined, so that their arrows meet.`;
}

export function describeRule({ rule, generation, ownRule }: World): string {
  if (ownRule) return '';
  const step = stepOf(rule, generation);
  const list = new Intl.ListFormat('en', { type: 'disjunction' });
  const counts = (mask: number): string =>
    `${list.format(countsIn(mask).map(String))} ${mask === 2 ? 'neighbor' : 'neighbors'}`;
  const { states } = rule;
  return [
    `Its rule is ${rule.spelling}.`,
    rule.table[0] === '1' &&
      'That would bring all empty space to life, so the board shows the cells that differ from empty space, as Golly does.',
    alternates(rule) && 'Two rules then take turns, and this is the one for the present generation.',
    step.birth ? `An empty cell with ${counts(step.birth)} sees a birth.` : 'Nothing is ever born.',
    step.survival
      ? `A creature with ${counts(step.survival)} lives on, and any other dies.`
      : 'Every creature dies after one generation.',
    !step.byCount && 'For some of those counts, the neighbors must also stand in certain shapes.',
    states > 2 &&
      `Dying takes ${states - 2} ${states === 3 ? 'generation' : 'generations'}, in which the creature is no neighbor and nothing is born in its place.`,
  ]
    .filter(Boolean)
    .join(' ');
}
