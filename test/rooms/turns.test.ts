import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Environment } from '../../src/index.ts';
import { marks, network } from '../support/rooms.ts';

function seated(options) {
  const net = network(options);
  const [red, blue] = [net.add(marks), net.add(marks)];
  net.pass(1500);
  return { ...net, red, blue };
}

it('the inviter has the first seat, each moves in their own turn, and no bot plays', () => {
  const { red, blue, pass } = seated();
  expect([red.self.seat, blue.self.seat]).toEqual([0, 1]);
  expect([blue.runner.click(0, 0), red.runner.click(1, 1), red.runner.click(2, 2)]).toEqual([
    false,
    true,
    false,
  ]);
  expect(red.notices).toMatchObject([{ text: 'That move is for Blue to make.' }]);
  pass(1000);
  blue.runner.click(3, 3);
  pass(100);
  expect([red.state.marked, blue.state.marked]).toEqual(Array(2).fill(['1,1', '3,3']));
});

it('a move that is made while the players agree on the state is played once they have', () => {
  const { red, blue, pass } = seated({ delay: 200 });
  red.runner.click(0, 0);
  pass(1000);
  red.reload();
  for (let i = 0; i < 400 && (blue.self.ready || blue.room.agreement.missing.length > 0); i++) pass(16);
  expect([blue.runner.click(1, 1), blue.self.ready, blue.state.marked]).toEqual([true, false, ['0,0']]);
  pass(2000);
  expect(red.state.marked).toEqual(['0,0', '1,1']);
});

it('has no Undo or Restart', () => {
  const { red } = seated();
  red.runner.click(1, 1);
  expect([red.driver.undo(), red.runner.change('deal', () => red.environment.reset())]).toEqual([
    false,
    false,
  ]);
  expect(red.state.marked).toEqual(['1,1']);
});

it('a move that was made before the other came reaches them', () => {
  const { add, pass } = network();
  const red = add(marks);
  red.runner.click(2, 1);
  pass(500);
  const blue = add(marks);
  pass(1000);
  expect(blue.state.marked).toEqual(['2,1']);
});

it('no move is lost, whatever the link does, and the finished game has its replay', () => {
  const property = fc.property(fc.nat(1e6), fc.integer({ min: 40, max: 200 }), (seed, delay) => {
    const { red, blue, pass, dice } = seated({ seed, delay, jitter: 40 });
    const made = Array.from({ length: 16 }, (_, i) => `${i % 4},${i >> 2}`);
    const shown = [0, 0];
    pass(60_000, () => {
      for (const [seat, device] of [red, blue].entries()) {
        const { length } = device.state.marked;
        if (length < shown[seat]) throw new Error('A move that was shown has gone.');
        shown[seat] = length;
        if (length < 16 && dice(40) === 0) device.runner.click(length % 4, length >> 2);
        if (!device.isOnline && dice(30) === 0) device.connect();
        else if (length < 16 && dice(150) === 0) device[dice(3) ? 'drop' : 'reload']();
      }
    });
    for (const { environment, state, self } of [red, blue]) {
      const viewer = new Environment({ plugins: [marks] });
      viewer.load(environment.saveReplay());
      expect([state.marked, self.drifted, viewer.save()]).toEqual([made, false, red.environment.save()]);
      expect(JSON.parse(viewer.saveReplay()).replay.length).toBe(16);
    }
  });
  fc.assert(property, { seed: 28, numRuns: 5 });
});

it("a second tab of the inviter's browser takes the free seat, and a third watches", () => {
  const { add, pass } = network({ delay: 20 });
  const first = add(marks);
  const seats = [0, 1].map(() => {
    pass(100);
    // An id begins with the time.
    for (const now = Date.now(); Date.now() === now;);
    const tab = add(marks, first.room.memory);
    pass(2000);
    return tab;
  });
  expect([first, ...seats].map(({ self }) => [self.seat, self.ready])).toEqual([
    [0, true],
    [1, true],
    [null, true],
  ]);
});

it.each([
  ['game', { ...marks, name: 'other' }],
  ['version', { ...marks, version: 2 }],
])('another %s gets a message, and takes no state and no seat', (_, plugin) => {
  const { add, pass } = network();
  const [red, other] = [add(marks), add(plugin)];
  red.runner.click(0, 0);
  pass(3000);
  expect(other.notices).toMatchObject([{ text: expect.stringMatching(/another game, or another version/) }]);
  expect([other.state.marked, other.self.seat, red.self.taken]).toEqual([[], null, 1]);
});

it('a move out of turn from a peer is ignored, and the peer is brought back', () => {
  const { red, blue, pass } = seated();
  const { id, epoch } = blue.self;
  blue.say({
    type: 'steps',
    id,
    epoch,
    from: 0,
    lead: 0,
    frames: [{ holds: [], moves: [{ kind: 'click', x: 0, y: 0 }] }],
  });
  pass(2000);
  red.runner.click(1, 1);
  pass(100);
  expect([red.state.marked, blue.state.marked]).toEqual([['1,1'], ['1,1']]);
});

it.each([
  ['junk', () => '<img src=x>'],
  ['a huge board', () => new Environment({ plugins: [marks], width: 2000, height: 600 }).save()],
])('a state that is %s is refused', (_, write) => {
  const { red, blue, pass } = seated();
  blue.isAsleep = true;
  const { id, epoch } = blue.self;
  blue.say({ ...blue.self, epoch: epoch + 1, ready: false, at: 50 });
  blue.say({ type: 'state', id, epoch: epoch + 1, at: 50, players: [id, red.self.id], save: write() });
  pass(100);
  expect([red.environment.width, red.notices]).toMatchObject([
    4,
    [{ text: expect.stringMatching(/could not be opened/) }],
  ]);
});

it('a player who leaves keeps the game, and the other is told at once', () => {
  const { red, blue, pass } = seated();
  red.runner.click(1, 1);
  pass(100);
  red.room.leave();
  pass(100);
  expect(blue.room.agreement.missing).toEqual([0]);
  expect(red.state.marked).toEqual(['1,1', 'bot']);
});

it('a move arrives even if its link was held up for so long that its player counted as away', () => {
  const { red, blue, pass } = seated();
  red.isHeldUp = true;
  red.runner.click(1, 1);
  pass(4000);
  red.isHeldUp = false;
  pass(2000);
  expect(blue.state.marked).toEqual(['1,1']);
});

it('of two who open the link at once, one gets the seat and the other watches', () => {
  for (let held = 0; held < 400; held += 48) {
    const { add, pass } = network({ delay: 60 });
    const [red, slow] = [add(marks), add(marks)];
    // An id begins with the time.
    for (const now = Date.now(); Date.now() === now;);
    const quick = add(marks);
    slow.isHeldUp = true;
    pass(held);
    slow.isHeldUp = false;
    pass(3000);
    const seats = [slow, quick].map(({ room }) => room.seat);
    expect(new Set(seats)).toEqual(new Set([1, null]));
    red.runner.click(0, 0);
    pass(200);
    [slow, quick][seats.indexOf(1)].runner.click(1, 1);
    pass(200);
    for (const { state } of [red, slow, quick]) expect(state.marked).toEqual(['0,0', '1,1']);
  }
});

it('a watcher who has missed a move asks for the state', () => {
  const { red, blue, add, pass } = seated();
  const watcher = add(marks);
  pass(1000);
  watcher.isOnline = false;
  red.runner.click(0, 0);
  pass(100);
  watcher.isOnline = true;
  blue.runner.click(1, 1);
  pass(1500);
  expect([watcher.state.marked, red.notices]).toEqual([['0,0', '1,1'], []]);
});

it("a long stroke arrives whole, in far fewer messages than the relay's 200 a second", () => {
  const sketch = {
    name: 'sketch',
    board: { width: 20, height: 20 },
    setup(game) {
      const state = game.addResource('state', { painted: 0 });
      game.takeTurns();
      game.setSeats(['Red', 'Blue']);
      game.onPaint(() => state.painted++);
      return { state };
    },
  };
  const { add, pass } = network();
  const [red, blue] = [add(sketch), add(sketch)];
  pass(1500);
  red.sent.length = 0;
  for (let i = 0; i < 400; i++) red.runner.paint(i % 20, Math.floor(i / 20), sketch);
  pass(100);
  expect([blue.state.painted, red.sent.length < 20]).toEqual([400, true]);
});
