import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { Environment } from '../../src/index.ts';
import { check } from '../support/arbitraries.ts';
import { cellsOf } from '../support/boards.ts';
import { button, describeInBrowser, expect as expectPage, NO_WEBGL, press } from '../support/browser.ts';
import { referenceStep } from '../support/reference.ts';
import { sketchOf } from '../support/sketch.ts';

it('the engine does what the sketch does, and both do what the reference does', () => {
  const side = fc.integer({ min: 1, max: 40 });
  check(
    fc.property(side, side, fc.nat(), (width, height, seed) => {
      const environment = new Environment({ width, height, seed });
      const sketch = sketchOf(environment);
      for (let generation = 0; generation < 6; generation++) {
        const expected = referenceStep(sketch.cells(), { width, height, edges: 'dead' });
        sketch.act();
        environment.act();
        expect(sketch.cells()).toEqual(expected);
        expect(cellsOf(environment)).toEqual(sketch.cells());
      }
    }),
    40,
  );
});

it('the sketch stands on phaser, bitecs and one picture', () => {
  const text = readFileSync('examples/1-sketch/sketch.ts', 'utf8');
  const imported = Array.from(text.matchAll(/(?:from |import\()'([^']+)'/g), ([, name]) => name);
  expect(new Set(imported)).toEqual(new Set(['bitecs', 'phaser', '../../assets/creature.svg?no-inline']));
});

/** In the page: the cells whose middle is not the pale ground. */
function creaturesOnCanvas() {
  const context = document.querySelector('#board canvas')?.getContext('2d');
  const isCreature = (x, y) => context?.getImageData(x * 25 + 12, y * 25 + 7, 1, 1).data[0] < 200;
  const all = Array.from({ length: 400 }, (_, i) => [i % 20, Math.floor(i / 20)]);
  return all.filter(([x, y]) => isCreature(x, y)).join(' ');
}

describeInBrowser(
  'the sketch in the built site',
  (visit) => {
    it('is linked to, shows its code and its creatures, and takes its keys', async () => {
      const page = await visit();
      // Chance is made to give a row of three, which blinks for ever, until the test asks for an empty board.
      await page.addInitScript(() => {
        const { random } = Math;
        let cell = 0;
        const byPhaser = () => new Error().stack.split('\n')[3].includes('/phaser-');
        Math.random = () =>
          byPhaser() ? random() : !window.empty && [22, 23, 24].includes(cell++) ? 0 : 0.9;
      });
      await button(page, 'Games').click();
      await page.getByRole('link', { name: 'the sketch' }).click();
      await expectPage(page.getByRole('region')).toContainText('export function countNeighbors');
      const shown = () => page.evaluate(creaturesOnCanvas);
      await expectPage.poll(shown, { intervals: [30] }).toBe('2,1 3,1 4,1');
      await expectPage.poll(shown, { intervals: [30] }).toBe('3,0 3,1 3,2');
      await page.evaluate(() => (window.empty = true));
      await press(page, 'r');
      await expectPage.poll(shown).toBe('');
    });
  },
  NO_WEBGL,
);
