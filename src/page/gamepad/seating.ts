import type { Runner } from '../../session/runner.ts';

/** Returns a function that lists the pads of each seat. A pad keeps its seat when another is unplugged. */
export function seatPads(runner: Runner): (pads: Gamepad[]) => Gamepad[][] {
  const indexes: number[] = [];
  return (pads) => {
    const { names } = runner.simulation.registry.seats;
    if (names.length === 0) return [pads];
    const own = runner.pilot?.seat;
    if (own !== undefined) return names.map((_, seat) => (seat === (own ?? 0) ? pads : []));
    for (const { index } of pads.filter((pad) => !indexes.includes(pad.index))) {
      const free = indexes.findIndex((taken) => !pads.some((pad) => pad.index === taken));
      indexes[free < 0 ? indexes.length : free] = index;
    }
    return indexes.map((index) => pads.filter((pad) => pad.index === index));
  };
}
