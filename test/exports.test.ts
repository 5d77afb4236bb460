// Every name here is a promise to users. Add one on purpose, with its entry in the docs, and never take one away.
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import * as lifefield from '../src/index.ts';

const VALUES = `Cell Environment EnvironmentDriver IllegalMove addFlourishes cellsInOrder checkGame countNeighbors distances entityAt evolve explainCell
  formatPattern identify layOut near neighborsOf parsePattern setNext setOccupied slide spawn stamp startGame`;
const TYPES = `ActorFields Automaton BoardLook BoardOptions Bot Bounds Camera Column Control Edges EnvironmentOptions FieldTypes Game
  GameCommand GameOptions Identity Link Look Looks Note Part Pattern PatternFormat Phase Plugin Question RunOptions SavedState System Theme View World`;

/** Each type's members, the file that publishes it, and the sections of the manual that document it. */
const MEMBERS = [
  {
    file: 'engine/environment',
    sections: ['api#Environment', 'plugin-reference#Playing without a page'],
    listed: `Environment: fromPattern world width height edges rule generation population seed result cellAt setCell act
      tick reset deal save load saveReplay toPattern runSimulation get perform openLink click paint point steer hold playBot scratch`,
  },
  {
    file: 'session/driver',
    sections: ['api#EnvironmentDriver'],
    listed:
      'EnvironmentDriver: environment main simulationPeriod running pause resume step stepBack undo redo stop',
  },
  {
    file: 'interfaces/plugin',
    sections: ['plugin-reference#Plugin reference'],
    prefix: 'game.',
    listed: `Game: world environment addSystem setRule addCellComponent addComponent addRelation addActor addResource addSetting addRecord derive
      addCommand addHeldKey addStick onClick onPaint pointer setSeats addBot setLink styleCreatures addLayer onDraw addStatus addNote hide addHelp styleBoard showGhost
      follow preload addEffect addSound onScene takeTurns waitForPlayer setSpeed lockBoard end`,
  },
  {
    file: 'ecs/world',
    sections: ['plugin-reference#The world'],
    prefix: 'world.',
    listed: 'World: components generation tick population random',
  },
  {
    file: 'ecs/components',
    sections: ['plugin-reference#The world'],
    listed: 'Components: Position Occupied Neighbors Next',
  },
  {
    file: 'life/cells/pattern',
    sections: ['api#Patterns'],
    listed:
      'Pattern: rule generation states population bounds name author comments warnings cells turned flipped',
  },
];

const words = (text) => text.split(/:?\s+/);

/** The text under a heading, with its subheadings. */
function section(place) {
  const [page, heading] = place.split('#');
  const text = readFileSync(`docs/${page}.md`, 'utf8');
  const [, marks, rest] = new RegExp(`^(#+) ${heading}\n([^]*)`, 'm').exec(text);
  return rest.split(new RegExp(`^#{1,${marks.length}} `, 'm'))[0];
}

/** The names that have no entry: a row of a table whose first column has them as code of their own. */
function undocumented(names, text, prefix = '') {
  const firstColumns = Array.from(text.matchAll(/^\|([^|]*)\|/gm), ([, column]) => column).join();
  const entries = Array.from(firstColumns.matchAll(/`(?:[A-Z]\w+\.)?([\w.]+)[^`]*`/g), ([, name]) => name);
  return names.filter((name) => !entries.includes(prefix + name));
}

it('a name that is only mentioned, or is documented for something else, is not documented', () => {
  const text = 'At the `end`, we `get` there.\n\n| `a` | Calls `get(b)`. |\n| `game.end(result)` | The end |';
  expect(undocumented(['get', 'end', 'a'], text)).toEqual(['get', 'end']);
  expect(undocumented(['end', 'a'], text, 'game.')).toEqual(['a']);
});

it('exports these names and no others, and documents each', () => {
  expect(Object.keys(lifefield).sort()).toEqual(words(VALUES));
  const source = readFileSync('src/api.ts', 'utf8');
  const types = Array.from(source.matchAll(/type (?:\{([^}]+)\}|(\w+))/g), ([, several, one]) =>
    (several ?? one).match(/\w+/g),
  );
  expect(new Set(types.flat())).toEqual(new Set(words(TYPES)));
  const manual = ['api#API', 'plugin-reference#Plugin reference', 'kit#The kit'].map(section).join('\n');
  expect(undocumented([...words(VALUES), ...words(TYPES)], manual)).toEqual([]);
});

it('the Phaser entry adds only addBoard', () => {
  const exported = readFileSync('dist/types/phaser.d.ts', 'utf8').matchAll(/^export (.*) from/gm);
  expect(Array.from(exported, ([, names]) => names)).toEqual(['*', '*', '{ addBoard }']);
});

it('the Vite entry has only relay', async () => {
  expect(Object.keys(await import('../dist/node/vite.js'))).toEqual(['relay']);
});

it.each(MEMBERS)(
  'publishes these members in $file and no others, and documents each',
  ({ file, sections, prefix, listed }) => {
    const [name, ...members] = words(listed);
    const [body] = new RegExp(`(class|interface) ${name} [^]*?\n}`).exec(
      readFileSync(`dist/types/${file}.d.ts`, 'utf8'),
    );
    const published = Array.from(
      body.matchAll(/^ {4}(?:(?:static|readonly|get|set) )*(\w+)\??[<(:]/gm),
      ([, member]) => member,
    );
    expect([...new Set(published)].filter((member) => member !== 'constructor')).toEqual(members);
    expect(undocumented(members, sections.map(section).join('\n'), prefix)).toEqual([]);
  },
);

it.each(['Environment', 'EnvironmentDriver'])('%s has no members but those that it publishes', (name) => {
  const { listed } = MEMBERS.find((each) => each.listed.startsWith(`${name}:`));
  const own = Object.getOwnPropertyNames(lifefield[name].prototype);
  expect(own.filter((member) => !words(listed).includes(member))).toEqual(['constructor']);
});
