import EGG from '../../../assets/egg.svg?raw';
import type { LookOf } from '../../engine/plugins/registry.ts';
import type { Simulation } from '../../engine/state/simulation.ts';
import { shownFate } from '../../view/sprites/looks.ts';

const svg = (body: string): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="100" height="100" viewBox="0 0 100 100" font-family="sans-serif" font-weight="bold" text-anchor="middle">${body}</svg>`;

const COUNTS = [0, 1, 2, 3, 4, 5, 6, 7, 8];

/** The lens's neighbor counts: plain on an empty cell, and as a badge on a creature or an egg. */
const NUMBERS = COUNTS.map((n) => svg(`<text x="50" y="66" font-size="46" fill="#5b7088">${n}</text>`));
const BADGES = COUNTS.map((n) =>
  svg(
    `<circle cx="77" cy="23" r="22" fill="#14304a"/><text x="77" y="36" font-size="37" fill="#fff">${n}</text>`,
  ),
);

/** The lens: an egg wherever a creature is about to be born, and over those the neighbor counts. */
export function lensLooks(simulation: Simulation): LookOf[] {
  const { Neighbors } = simulation.world.components;
  return [
    (cell) => (shownFate(simulation, cell) === 'birth' ? { sprite: EGG } : undefined),
    (cell) => {
      const fate = shownFate(simulation, cell);
      // The neighbors of a dying cell have no say in its fate.
      if (fate === undefined) return undefined;
      if (fate !== 'empty') return { sprite: BADGES[Neighbors[cell]] };
      return Neighbors[cell] > 0 ? { sprite: NUMBERS[Neighbors[cell]] } : undefined;
    },
  ];
}
