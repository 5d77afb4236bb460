import { expect, it } from 'vitest';
import { checksumOf } from '../../src/formats/save/save-text.ts';
import { LONGEST_REPLAY } from '../../src/replay/past.ts';
import { loaded, open, tickTimes, walker } from '../support/replays.ts';

function recorded(plugin = walker) {
  const { environment } = open(plugin);
  environment.steer('walk', 1, 0);
  tickTimes(environment, 5).perform('leap');
  return tickTimes(environment, 5).saveReplay();
}

/** A replay that someone has changed, with a checksum that hides it. */
function forged(change) {
  const save = JSON.parse(recorded());
  change(save.replay, save);
  return JSON.stringify({ ...save, checksum: checksumOf(save) });
}

const stick = (replay) => replay.controls[0];

it.each([
  ['is cut short', recorded().slice(0, -40), /damaged or cut short/],
  ['has a changed digit', recorded().replace('[1000,', '[900,'), /damaged.*checksum/],
  [
    'is from a later version',
    recorded({ ...walker, version: 2 }),
    /from version 2 of "walker", and this is version 1/,
  ],
  ['is of another game', recorded({ ...walker, name: 'runner' }), /needs the plugin "runner"/],
  ['is too long', forged((replay) => (replay.length = LONGEST_REPLAY + 1)), /too long.*two hours/],
  ['has no length', forged((replay) => delete replay.length), /damaged.*"length"/],
  ['has other input', forged((replay) => (stick(replay).x[0] = 500)), /does not reach its checksum/],
  ['has a track with a hole', forged((replay) => stick(replay).x.pop()), /damaged.*controls/],
  ['goes back in time', forged((replay) => (stick(replay).gaps[1] = -1)), /damaged.*out of order/],
  ['has junk for a move', forged((replay) => replay.events.push([1, { kind: 'eval' }])), /damaged/],
  ['has junk for records', forged((replay) => (replay.events[0][1].json = '[[')), /replay.*(damaged|fails)/],
  ['moves after its end', forged((replay) => replay.events.push([50, { kind: 'bot' }])), /after its end/],
  [
    'has two records for one step, as many of them would hold up a page',
    forged((replay) => replay.events.unshift(replay.events[0])),
    /more moves than steps/,
  ],
  [
    'holds so many controls that it would fill the memory',
    forged((replay) => {
      const track = (name, count) => {
        const [ones, zeros] = [Array(count).fill(1), Array(count).fill(0)];
        return { kind: 'stick', name, gaps: ones, states: ones, x: zeros, y: zeros };
      };
      replay.length = 28_000;
      replay.controls = Array.from({ length: 256 }, (_, i) => track(`${i}`, i === 0 ? replay.length : 1));
    }),
    /too many controls/,
  ],
  [
    'has an illegal move',
    forged((replay) => (replay.events[1][1].name = 'refuse')),
    /fails at step 6 of 11. No./,
  ],
])('a replay that %s is refused, and changes nothing', (_, text, message) => {
  const { environment, best } = open();
  const before = [tickTimes(environment, 2).save(), environment.saveReplay()];
  expect(() => environment.load(text)).toThrow(message);
  expect([environment.save(), environment.saveReplay(), best.jumps]).toEqual([...before, 0]);
});

it('a replay from an earlier version is refused, though its saves would be migrated', () => {
  expect(() => loaded(recorded(), [{ ...walker, version: 2, migrate() {} }])).toThrow(/from version 1/);
});

it('a stick in a replay cannot be longer than 1', () => {
  const long = forged((replay) => (stick(replay).x = stick(replay).x.map((x) => 50 * x)));
  expect(loaded(long).save()).toBe(loaded(recorded()).save());
});

it('the replay of a game that is not exact says so', () => {
  let count = 0;
  const leaky = {
    name: 'leaky',
    setup(game) {
      const state = game.addResource('state', { count: 0 });
      game.addSystem('tick', () => (state.count = ++count));
    },
  };
  const replay = tickTimes(open(leaky).environment, 3).saveReplay();
  expect(() => loaded(replay, [leaky])).toThrow(/does not reach its checksum/);
});

it('a replay opens as people save it: with a mark, indented, and as bytes', () => {
  const text = `\uFEFF${JSON.stringify(JSON.parse(recorded()), null, 2).replaceAll('\n', '\r\n')}\r\n`;
  expect(loaded(new TextEncoder().encode(text)).save()).toBe(loaded(recorded()).save());
});
