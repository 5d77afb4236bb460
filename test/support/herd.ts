import { query, removeEntity } from 'bitecs';
import { cellsInOrder, entityAt, setOccupied, spawn } from '../../src/index.ts';

/** A plugin that uses everything a snapshot has to hold: a cell component, actors, an actor's id, a setting and chance. */
export const herd = {
  name: 'herd',
  setup(game) {
    const { world } = game;
    const { Position, Occupied } = world.components;
    const Scent = game.addCellComponent('scent', Float32Array);
    const Sheep = game.addActor('sheep', { fields: { wool: Uint16Array } });
    const flock = game.addResource('flock', { leader: 0, log: [] });
    const mood = game.addSetting('mood', { calm: true });
    const pick = (count) => Math.floor(world.random() * count);
    const sheep = () => Array.from(query(world, [Sheep])).sort((a, b) => a - b);
    const breed = () => (flock.leader = spawn(world, Sheep, pick(world.width), pick(world.height)));

    game.addSystem('reset', breed);
    game.addSystem('before', () => {
      for (const one of sheep()) {
        Position.x[one] += pick(3) - 1;
        Sheep.wool[one] += pick(5);
        const cell = entityAt(world, Position.x[one], Position.y[one]);
        if (cell) Scent[cell] = world.random();
        if (cell && !mood.calm) setOccupied(world, cell, true);
      }
    });
    game.addSystem('after', () => {
      for (const cell of cellsInOrder(world)) if (pick(4) === 0 && !Occupied[cell]) Scent[cell] = 0;
    });
    game.addCommand({ name: 'breed', label: 'Breed', run: breed });
    game.addCommand({ name: 'stir', label: 'Stir', run: () => (mood.calm = !mood.calm) });
    game.addCommand({
      name: 'cull',
      label: 'Cull',
      run() {
        const [first] = sheep();
        if (first) removeEntity(world, first);
        flock.log.push(first ?? null);
      },
    });

    /** All of its state, read from the entities and not through a snapshot. */
    return () => ({
      scents: cellsInOrder(world)
        .filter((cell) => Scent[cell] !== 0)
        .map((cell) => [Position.x[cell], Position.y[cell], Scent[cell]]),
      sheep: sheep().map((one) => [one, Position.x[one], Position.y[one], Sheep.wool[one]]),
      ...structuredClone({ flock, mood }),
    });
  },
};
