// Every name here is a promise to users. Add one on purpose, with its entry in docs/api.md, and never take one away.
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import * as lifefield from '../src/index.ts';

const VALUES = `Cell Environment EnvironmentDriver IllegalMove cellsInOrder countNeighbors entityAt evolve
  formatPattern identify neighborsOf parsePattern setNext setOccupied spawn`;
const TYPES = 'EnvironmentOptions Game Look Pattern Plugin World';
const MEMBERS = {
  'engine/environment': `Environment: fromPattern world width height edges rule generation population seed result cellAt setCell act
    reset deal save load toPattern runSimulation get perform click hold playBot scratch`,
  'engine/driver':
    'EnvironmentDriver: environment main simulationPeriod running pause resume step stepBack undo redo stop',
  'engine/plugins/plugin': `Game: world environment addSystem addCellComponent addActor addResource addSetting derive addCommand addHeldKey
    onClick addBot styleCreatures addLayer addStatus addHelp onScene takeTurns setSpeed lockBoard end`,
  'ecs/world': 'World: components generation population random',
  'life/cells/pattern': 'Pattern: rule generation population bounds name author comments warnings cells',
};

const words = (text) => text.split(/:?\s+/);
const manual = ['api', 'plugins'].map((page) => readFileSync(`docs/${page}.md`, 'utf8')).join();
const undocumented = (names) => names.filter((name) => !new RegExp(`\`[^\`\n]*\\b${name}\\b`).test(manual));

it('exports these names and no others, and documents each', () => {
  expect(Object.keys(lifefield).sort()).toEqual(words(VALUES));
  const source = readFileSync('src/engine/api.ts', 'utf8');
  const types = Array.from(source.matchAll(/type (?:\{ ([^}]+) \}|(\w+))/g), ([, several, one]) =>
    (several ?? one).split(', '),
  );
  expect(types.flat().sort()).toEqual(words(TYPES));
  expect(undocumented([...words(VALUES), ...words(TYPES)])).toEqual([]);
});

it.each(Object.entries(MEMBERS))(
  'publishes these members of %s and no others, and documents each',
  (file, listed) => {
    const [name, ...members] = words(listed);
    const [body] = new RegExp(`(class|interface) ${name} [^]*?\n}`).exec(
      readFileSync(`dist/types/${file}.d.ts`, 'utf8'),
    );
    const published = Array.from(
      body.matchAll(/^ {4}(?:(?:static|readonly|get|set) )*(\w+)[<(:]/gm),
      ([, member]) => member,
    );
    expect([...new Set(published)].filter((member) => member !== 'constructor')).toEqual(members);
    expect(undocumented(members)).toEqual([]);
  },
);
