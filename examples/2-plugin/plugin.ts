// A plugin: a component, a system and a look. Creatures turn gray, and die of old age.
import { query } from 'bitecs';
import { setOccupied, type Plugin } from 'lifefield';

const LIFESPAN = 12;

export const oldAge: Plugin = {
  name: 'old-age',
  setup(game) {
    const { Occupied } = game.world.components;
    // What is declared is rewound and saved: step back, and each creature is younger again.
    const Age = game.addCellComponent('age', Uint8Array);
    const tally = game.addResource('tally', { diedOld: 0 });

    game.addSystem('after', function growOld(world) {
      for (const cell of query(world, [Occupied])) {
        Age[cell] = Occupied[cell] ? Age[cell] + 1 : 0;
        if (Age[cell] <= LIFESPAN) continue;
        setOccupied(world, cell, false);
        Age[cell] = 0;
        tally.diedOld++;
      }
    });

    game.styleCreatures((cell) =>
      Age[cell] > LIFESPAN / 2 ? { tint: 0xaaaaaa, label: 'old creature' } : undefined,
    );
    game.addStatus('Died of old age', () => tally.diedOld);
    game.addHelp(`No creature lives for more than ${LIFESPAN} generations, so even a block does not last.`);
  },
};
