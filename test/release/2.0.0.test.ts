// What users stored with 2.0.0 must open in every later release. Add to these fixtures, and never change them.
// A replay hangs on its game's code, so the games are frozen too. The results are from boards that had never been saved.
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { simulationOf } from '../../src/engine/environment.ts';
import { readLink, stateInLink } from '../../src/page/keeping/links.ts';
import { unpackLink } from '../../src/page/keeping/packed-save.ts';
import { REPLAY_LINK } from '../../src/page/keeping/visit.ts';
import { readWithPast } from '../../src/replay/read.ts';
import { BOARDS, environmentFor, see } from './2.0.0-play.ts';

const fixture = (path) => readFileSync(`test/fixtures/${path}`, 'utf8').trim();
const [SAVES, REPLAYS] = ['saves/3', 'replays'].map((folder) =>
  JSON.parse(fixture(`${folder}/results.json`)),
);

function loaded(name, text) {
  const environment = environmentFor(name);
  environment.load(text);
  return environment;
}

function expectOutcome(name, environment, { opened, future }) {
  expect(see(name, environment)).toEqual(opened);
  BOARDS[name].playOn(environment);
  expect(see(name, environment)).toEqual(future);
}

describe.each(Object.keys(SAVES))('%s in format 3', (name) => {
  it('opens whole from its save, and has the future that it had', () => {
    const save = fixture(`saves/3/${name}.json`);
    const environment = loaded(name, save);
    expect(JSON.parse(environment.save()).board).toMatchObject(JSON.parse(save).board);
    expectOutcome(name, environment, SAVES[name]);
  });

  it('opens whole from its link', async () => {
    const simulation = simulationOf(environmentFor(name));
    simulation.restore(await stateInLink(simulation, readLink(fixture(`saves/3/${name}.link`))));
    expectOutcome(name, simulation.environment, SAVES[name]);
  });
});

describe.each(Object.keys(REPLAYS))('a replay of %s', (name) => {
  it('plays from its file to the same end, and goes on from there', () =>
    expectOutcome(name, loaded(name, fixture(`replays/${name}.json`)), REPLAYS[name]));

  it('plays from its link', () => {
    const link = fixture(`replays/${name}.link`);
    expect(link.startsWith(REPLAY_LINK)).toBe(true);
    expectOutcome(name, loaded(name, unpackLink(link.slice(REPLAY_LINK.length))), REPLAYS[name]);
  });
});

it.each(['orchard', 'comet'])('a kept game of %s opens with its whole past', (name) => {
  const simulation = simulationOf(environmentFor(name));
  simulation.restore(readWithPast(simulation, fixture(`replays/${name}.kept`)));
  const replay = simulation.environment.saveReplay();
  expect(JSON.parse(replay).replay.length).toBe(REPLAYS[name].steps);
  expect(see(name, simulation.environment)).toEqual(REPLAYS[name].opened);
  expect(see(name, loaded(name, replay))).toEqual(REPLAYS[name].opened);
});
