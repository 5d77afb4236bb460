import { replays, simulationOf } from '../../src/engine/environment.ts';
import { readSave } from '../../src/engine/saves/read.ts';
import { Simulation } from '../../src/engine/state/simulation.ts';
import { Environment } from '../../src/index.ts';
import { packSave } from '../../src/page/keeping/packed-save.ts';
import { finish, readReplay } from '../../src/replay/read.ts';
import { Timeline } from '../../src/replay/timeline.ts';
import { sketchOf } from '../support/sketch.ts';
import { endlessSnowball, handsOn } from '../support/snowball-player.ts';
import { median, target, time } from './measure.ts';

const MINUTES = 10;
const deal = () => new Environment({ plugins: [endlessSnowball], seed: 1 });

const [recorded, held] = [deal(), deal()];
held.get(endlessSnowball);
const { Recording } = replays;
replays.Recording = Simulation;
const bare = deal();
bare.get(endlessSnowball);
replays.Recording = Recording;

// All three play the same game, a quarter of a second each in turn.
const players = [bare, recorded, held].map((environment) => ({
  environment,
  play: handsOn(environment),
  times: [],
}));
for (let round = 0; round < MINUTES * 240; round++) {
  for (let i = 0; i < players.length; i++) {
    const { environment, play, times } = players[(round + i) % players.length];
    times.push(
      time(() => {
        for (let tick = 0; tick < 15; tick++) {
          play();
          environment.tick();
        }
      }),
    );
  }
  if (round === 239)
    console.log(`the first minute as a link: ${packSave(recorded.saveReplay()).length} characters`);
}
const overBare = ({ times }) => median(times.map((each, i) => each / players[0].times[i]));
console.log(`a tick with no recording: ${(median(players[0].times) / 15).toFixed(3)} ms`);
target('a tick with recording, over one without', overBare(players[1]), { atMost: 1.1 });
console.log(`the same where a program holds the game's columns: ${overBare(players[2]).toFixed(2)}`);

const simulation = simulationOf(deal());
const replay = finish(readReplay(simulation, readSave(recorded.saveReplay())));
const timeline = new Timeline(replay, simulation);
const checking = time(() => finish(timeline.playback.check(() => timeline.step())));
console.log(`${replay.length} ticks played through in ${(checking / 1000).toFixed(1)} s`);

const textbook = sketchOf(new Environment({ width: 1024, height: 1024, seed: 1 }));
const generation = median(Array.from({ length: 20 }, () => time(textbook.act)));
// Each target is sought three times from the beginning, so that a pause of the collector is not taken for a slow seek.
const seekTo = (tick) => (finish(timeline.seek(0)), time(() => finish(timeline.seek(tick))));
const seeks = Array.from({ length: 300 }, (_, i) =>
  median([0, 1, 2].map(() => seekTo(1 + ((i * 7919) % replay.length)))),
);
console.log(
  `the slowest seek: ${Math.max(...seeks).toFixed(1)} ms; textbook generation: ${generation.toFixed(1)} ms`,
);
target('the slowest seek, in textbook generations', Math.max(...seeks) / generation, { atMost: 2 });
