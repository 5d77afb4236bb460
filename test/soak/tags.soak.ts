// Someone else's page, in which tags come, go, change, scroll by and are pressed.
import { it } from 'vitest';
import { findWellKnown } from '../../src/formats/well-known.ts';
import { evolve, formatPattern, parsePattern } from '../../src/index.ts';
import { expect } from '../support/browser.ts';
import { entityCount, footprint } from '../support/footprint.ts';
import { countDrawn, describeHosted } from '../support/host-page.ts';
import { below, MINUTES, oneOf, SEED } from './random.ts';
import { isRaw } from './raw-errors.ts';

const CHECKPOINTS = 6;
const MOST_TAGS = 30;
const GUN = findWellKnown('gosper-glider-gun').rle;
const TEXTS = [
  '',
  '',
  '',
  'b2o$2o$bo! [[ AUTOSTART GPS 60 LOOP 40 ]]',
  `${GUN} [[ AUTOSTART STOP 100000 ]]`,
  'x = 3, y = 1, rule = B2/S:K40*,30\n3o!',
  'xp15_4r4z4r4',
  'hello',
  '9999999999o!',
  formatPattern(evolve(parsePattern(GUN), 2 ** 24), 'mc'),
];
const ATTRIBUTES = Object.entries({
  size: ['1', '12', '90x40', '0', '5000'],
  edges: ['dead', 'wrap', 'none', 'round'],
  rule: ['B36/S23', '345/2/4', 'B013568/S01', 'B2-a/S12', 'B9'],
  seed: ['1', '-'],
  pattern: ['glider', 'acorn', 'pulsar', 'nothing'],
  speed: ['1', '60', '1000', 'max', 'max'],
  paused: ['', '0'],
  follow: ['', '0'],
  style: ['width: 200px', 'width: 90%; height: 200px', 'width: 3px', 'display: none'],
});

function anyAttribute() {
  const [name, values] = oneOf(ATTRIBUTES);
  return [name, oneOf(values)];
}

/** Each runs in the page. It is given one of the tags, if there is any, and some random choices. */
const ACTIONS = {
  add: (tag, { text, attributes, isFull }) => {
    const added = Object.assign(document.createElement('life-field'), { textContent: text });
    for (const attribute of attributes) added.setAttribute(...attribute);
    if (isFull) tag.replaceWith(added);
    else document.body.append(added);
    added.scrollIntoView();
  },
  remove: (tag, { number }) => number % 3 === 0 && tag?.remove(),
  move: (tag) => tag && document.body.prepend(tag),
  setAttribute: (tag, { attributes }) => tag?.setAttribute(...attributes[0]),
  setText: (tag, { text }) => tag?.replaceChildren(text),
  scroll: (tag) => tag?.scrollIntoView(),
  press: (tag, { number }) => {
    tag?.scrollIntoView();
    for (let i = 0; i <= number % 4; i++)
      tag?.shadowRoot.querySelectorAll('button')[(number >> (2 * i)) % 3]?.click();
  },
  writeLink: (tag) => tag?.shadowRoot.querySelector('a')?.focus(),
};

/** Does one of them, lets a few frames pass, and gives all the messages that are showing. */
async function act(page) {
  const count = await page.locator('life-field').count();
  const choices = {
    text: oneOf(TEXTS),
    attributes: Array.from({ length: 1 + below(3) }, anyAttribute),
    number: below(4096),
    isFull: count >= MOST_TAGS,
  };
  const tag = await page.evaluateHandle((i) => document.querySelectorAll('life-field')[i], below(count || 1));
  await tag.evaluate(oneOf([...Object.values(ACTIONS), ACTIONS.add, ACTIONS.press]), choices);
  await tag.dispose();
  return page.evaluate(async (frames) => {
    for (let i = 0; i < frames; i++) await new Promise(requestAnimationFrame);
    const tags = Array.from(document.querySelectorAll('life-field'));
    return tags.map(({ shadowRoot }) => shadowRoot.querySelector('[role=status]')?.textContent ?? '');
  }, below(6));
}

describeHosted('a soak of tags', (host) => {
  const minutes = MINUTES / 2;
  it(
    `${minutes} minutes from seed ${SEED} leave no error, and nothing once the tags are gone`,
    { timeout: (minutes + 5) * 60_000 },
    async () => {
      const began = Date.now();
      const page = await host('<body></body>', { fromFile: SEED % 2 === 0 });
      const checkpoints = [];
      let [actions, workers] = [0, 0];
      page.on('worker', () => workers++);
      for (let i = 1; i <= CHECKPOINTS; i++) {
        for (; Date.now() < began + (minutes * 60_000 * i) / CHECKPOINTS; actions++)
          expect((await act(page)).filter(isRaw)).toEqual([]);
        await page.evaluate(
          () => void (document.body.innerHTML = '<life-field pattern="pulsar"></life-field>'),
        );
        await expect.poll(() => countDrawn(page.locator('life-field'))).toBe(1);
        await page.evaluate(() => document.body.replaceChildren());
        await expect.poll(() => page.workers().length).toBe(0);
        await expect.poll(() => entityCount(page)).toBe(0);
        checkpoints.push({ actions, workers, ...(await footprint(page)) });
      }
      console.table(checkpoints);
      expect(workers).toBeGreaterThan(0);
      const [middle, last] = [checkpoints[CHECKPOINTS / 2 - 1], checkpoints.at(-1)];
      expect(last.listeners).toBeLessThan(middle.listeners + 20);
      expect(last.heap / middle.heap).toBeLessThan(1.15);
    },
  );
});
