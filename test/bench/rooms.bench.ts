import { simulationOf } from '../../src/engine/environment.ts';
import { Controls } from '../../src/engine/input/controls.ts';
import { Environment } from '../../src/index.ts';
import { Rollback } from '../../src/rooms/rollback.ts';
import { sketchOf } from '../support/sketch.ts';
import { playMatch, STYLES, volleyPlayer } from '../support/volley-player.ts';
import { median, target, time } from './measure.ts';

const REPLAYED = 8;

/** Times each rollback from the 20th second of a match to its end. The other seat's input comes 8 ticks late, one tick at a time. */
function rollbacks(seed) {
  const environment = playMatch([STYLES.expert, STYLES.expert], seed, 20 * 60);
  const match = new Rollback(simulationOf(environment), 0, 0);
  const [own, theirs] = [0, 1].map((seat) => {
    const [hand, controls] = [volleyPlayer(environment, seat, STYLES.expert, seed + seat), new Controls()];
    return () => {
      controls.forgetTaps();
      for (const input of hand()) controls.set(input);
      return controls.all;
    };
  });
  const [late, times] = [[], []];
  while (match.at < 38 * 60 && environment.result === null) {
    match.addSteps(1, own);
    if (late.push({ holds: theirs(), moves: [] }) < REPLAYED) {
      match.play();
      continue;
    }
    match.receive(1, { from: match.at, frames: [late.shift()], lead: REPLAYED });
    const from = environment.world.tick - (REPLAYED - 1);
    const taken = time(() => match.play());
    if (environment.world.tick - from === REPLAYED) times.push(taken);
  }
  if (times.length < 600) throw new Error(`Only ${times.length} rollbacks replayed ${REPLAYED} ticks.`);
  return times;
}

const times = [1, 2, 3].flatMap(rollbacks).toSorted((a, b) => a - b);
const textbook = sketchOf(new Environment({ width: 1024, height: 1024, seed: 1 }));
const generation = median(Array.from({ length: 20 }, () => time(textbook.act)));
const slow = times[Math.floor(times.length * 0.95)];
console.log(
  `a rollback: ${median(times).toFixed(2)} ms at the median, ${slow.toFixed(2)} ms at the 95th percentile`,
);
console.log(`textbook generation: ${generation.toFixed(1)} ms`);
target('rolling back 8 ticks of Volley, over a textbook generation', median(times) / generation, {
  atMost: 0.05,
});
