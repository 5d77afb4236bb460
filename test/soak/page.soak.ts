import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { it } from 'vitest';
import { boardIsDrawn, describeInBrowser, drag, expect, openFile, paste } from '../support/browser.ts';
import { entityCount, footprint } from '../support/footprint.ts';

const MINUTES = Number(process.env.SOAK_MINUTES ?? 10);
const SEED = Number(process.env.SOAK_SEED ?? 1);
const CHECKPOINTS = 10;

const KEYS = [
  ...'r n + + - . , ] [ f < > x y h w a s d p 1 2'.split(' '),
  ...'Space Space Enter Enter Escape Escape Tab Delete Control+z Control+Shift+z Control+c Control+x Control+v'.split(
    ' ',
  ),
  ...['Up', 'Down', 'Left', 'Right'].flatMap((way) => [`Arrow${way}`, `Shift+Arrow${way}`]),
];
const TEXTS = [
  'bo$2bo$3o!',
  'b2o$2o$bo!',
  '60o!',
  'x = 3, y = 1, rule = B2/S:T40,30\n3o!',
  'xp15_4r4z4r4',
  'hello',
  '',
  '9999999999o!',
];
const VALUES = ['1', '7', '33', '90', '0.3', '500', '0', 'B36/S23', 'gun', '-'];

const generator = xoroshiro128plus(SEED);
generator.jump();
const below = (count) => (generator.next() >>> 0) % count;
const oneOf = (choices) => choices[below(choices.length)];

function actionsOn(page) {
  const spot = () => ({ x: below(page.viewportSize().width), y: below(page.viewportSize().height) });
  const clickSome = (selector) =>
    page.evaluate(
      ([wanted, choice]) => {
        const within = document.querySelector('dialog[open]') ?? document;
        // Not the large board, which would spend the whole run being built.
        const shown = [...within.querySelectorAll(wanted)].filter(
          (each) => each.checkVisibility() && each.textContent !== 'Build it',
        );
        shown[choice % shown.length]?.click();
      },
      [selector, below(1000)],
    );
  const key = () => page.keyboard.press(oneOf(KEYS));
  const click = () => drag(page, [spot()], oneOf(['left', 'left', 'right']));
  const pressButton = () => clickSome('button');
  return [
    ...Array(10).fill(key),
    ...Array(3).fill(click),
    ...Array(6).fill(pressButton),
    () => drag(page, [spot(), spot(), spot()], oneOf(['left', 'left', 'middle', 'right'])),
    async () => {
      const modifier = oneOf(['Shift', 'Alt']);
      await page.keyboard.down(modifier);
      await drag(page, [spot(), spot()]);
      await page.keyboard.up(modifier);
    },
    () => page.mouse.wheel(0, below(800) - 400),
    // Tab can take the focus out of the page, which may then not write to the clipboard.
    async () => (await page.evaluate(() => document.hasFocus())) && paste(page, oneOf(TEXTS)),
    () => below(3) === 0 && openFile(page, 'file.rle', oneOf(TEXTS)),
    () => below(3) === 0 && page.setViewportSize({ width: 320 + below(900), height: 320 + below(500) }),
    () => clickSome('[data-command=menu]'),
    () =>
      page.evaluate(
        ([choice, value]) => {
          const boxes = document.querySelectorAll('dialog[open] input');
          if (boxes.length > 0)
            Object.assign(boxes[choice % boxes.length], { value }).dispatchEvent(new Event('input'));
        },
        [below(1000), oneOf(VALUES)],
      ),
    () =>
      below(4) === 0 &&
      goTo(
        page,
        oneOf([
          '?',
          '?',
          '?edges=none',
          '?game=catcher',
          '?game=duel',
          '?game=gardener',
          '?game=learn',
          '?game=snowball',
        ]),
      ),
  ];
}

/** Changes the game or board as the Back button does, without loading the page again. */
async function goTo(page, address) {
  await page.evaluate((search) => {
    history.replaceState(null, '', search);
    dispatchEvent(new PopStateEvent('popstate'));
  }, address);
  await boardIsDrawn(page);
}

describeInBrowser('a soak', (visit) => {
  it(
    `${MINUTES} minutes of random input leave no error, and no more heap or entities`,
    { timeout: (MINUTES + 5) * 60_000 },
    async () => {
      const page = await visit('', { reducedMotion: 'no-preference' });
      page.on('filechooser', () => {});
      const actions = actionsOn(page);
      const entities = await entityCount(page);
      const checkpoints = [];
      let count = 0;
      for (let i = 0; i < CHECKPOINTS; i++) {
        for (const until = Date.now() + (MINUTES * 60_000) / CHECKPOINTS; Date.now() < until; count++)
          await oneOf(actions)();
        // The same board each time, so that whatever else is still held shows as growth.
        await page.setViewportSize({ width: 800, height: 600 });
        await page.evaluate(() => sessionStorage.clear());
        await goTo(page, '?seed=1&paused');
        await page.mouse.click(400, 5);
        // A picture that the browser is still encoding holds its board for a moment.
        await expect.poll(() => entityCount(page)).toBe(entities);
        checkpoints.push({ actions: count, ...(await footprint(page)), entities: await entityCount(page) });
      }
      console.table(checkpoints);
      // Code that loads on demand and the compiler's own data settle in the first half.
      const [middle, last] = [checkpoints[CHECKPOINTS / 2 - 1], checkpoints.at(-1)];
      expect(last.heap / middle.heap).toBeLessThan(1.15);
    },
  );
});
