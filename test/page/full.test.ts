import { expect, it } from 'vitest';
import { Environment, startGame } from '../../src/index.ts';
import { endCommands } from '../../src/page/commands/game.ts';
import { Curtain } from '../../src/page/full/curtain.ts';
import { commandsOutside, USUAL_PARTS } from '../../src/page/parts.ts';
import { drive } from '../support/boards.ts';

const ticking = (game) => game.addSystem('tick', ({ tick }) => tick === 60 && game.end('Over.'));

function curtainOf(setup, show = USUAL_PARTS, options = {}) {
  const { runner, pass } = drive(new Environment({ plugins: [{ name: 'jam', setup }] }), options);
  return { runner, pass, curtain: new Curtain({ runner, skin: { leftOut: commandsOutside(show) } }) };
}

it('a game goes from its title card, through a pause, to its end card', () => {
  const { runner, pass, curtain } = curtainOf((game) => (ticking(game), game.waitForPlayer()));
  const steps = [
    () => pass(100),
    () => (curtain.raise(), pass(100)),
    () => runner.pause(),
    () => (curtain.raise(), pass(2000)),
  ];
  expect(steps.map((step) => (step(), curtain.card))).toEqual(['title', undefined, 'pause', 'end']);
});

it('a game that starts paused, as it does for reduced motion, opens on its title card', () => {
  expect(curtainOf(ticking, USUAL_PARTS, { paused: true }).curtain.card).toBe('title');
});

it('where Step is offered, only a card that was asked for covers the board, and a step takes it away', () => {
  const { runner, pass, curtain } = curtainOf(ticking, ['play', 'step']);
  pass(100);
  const steps = [
    () => runner.pause(),
    () => curtain.lower(),
    () => curtain.changed({ kind: 'edit', replaced: false }),
    () => curtain.changed({ kind: 'rewind', replaced: false }),
  ];
  expect(steps.map((step) => (step(), curtain.card))).toEqual([undefined, 'pause', 'pause', undefined]);
});

it('a feature’s command for the end comes after Play again', () => {
  const commands = { game: [], own: [{ label: 'Share replay', when: 'over' }, { label: 'Help' }] };
  const labels = endCommands(curtainOf(ticking).runner, commands).map(({ label }) => label);
  expect(labels).toEqual(['Play again', 'Share replay']);
});

it.each([
  [{ layout: 'fullscreen' }, /"jam".*layout.*fullscreen.*"full" or "panel"/],
  [{ art: { default: 'title.png' } }, /"jam".*art.*an image's URL, or SVG text/],
])('startGame refuses %j', (options, message) => {
  expect(() => startGame({ name: 'jam', setup: ticking }, options)).toThrow(message);
});
