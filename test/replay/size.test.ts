import { expect, it } from 'vitest';
import { Environment } from '../../src/index.ts';
import { packSave } from '../../src/page/keeping/packed-save.ts';
import { endlessSnowball, handsOn } from '../support/snowball-player.ts';

it('a minute of Snowball by keys and mouse fits in a link of 12,000 characters', () => {
  const environment = new Environment({ plugins: [endlessSnowball], seed: 1 });
  const play = handsOn(environment);
  for (let i = 0; i < 3600; i++) {
    play();
    environment.tick();
  }
  const replay = environment.saveReplay();
  expect(JSON.parse(replay).replay.length).toBe(3600);
  expect(packSave(replay).length).toBeLessThan(12_000 - 200);
});
