// Input with no plan: any key, button, drag, paste or file, on whatever the page is showing.
import { boardIsDrawn, drag, paste } from '../support/browser.ts';
import { below, oneOf } from './random.ts';
import { chooseFile } from './steps.ts';

const KEYS = [
  ...'r n + + - . , ] [ f t < > x y h w a s d p m 1 2'.split(' '),
  ...'Space Space Enter Enter Escape Escape Tab Delete'.split(' '),
  ...['z', 'Shift+z', 'a', 'c', 'x', 'v'].map((key) => `Control+${key}`),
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

function anySpot(page) {
  const { width, height } = page.viewportSize();
  return { x: below(width), y: below(height) };
}

function clickAny(page, selector) {
  return page.evaluate(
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
}

function fillAnyBox(page) {
  return page.evaluate(
    ([choice, value]) => {
      const boxes = document.querySelectorAll('dialog[open] input');
      if (boxes.length > 0)
        Object.assign(boxes[choice % boxes.length], { value }).dispatchEvent(new Event('input'));
    },
    [below(1000), oneOf(VALUES)],
  );
}

async function dragWithModifier(page) {
  const modifier = oneOf(['Shift', 'Alt']);
  await page.keyboard.down(modifier);
  await drag(page, [anySpot(page), anySpot(page)]);
  await page.keyboard.up(modifier);
}

/** Tab can take the focus out of the page, which may then not write to the clipboard. */
async function pasteAny(page) {
  const text = oneOf(TEXTS);
  if (await page.evaluate(() => document.hasFocus())) await paste(page, text);
}

/** The page has no input for files while it is between two games. */
async function openAny(page) {
  await boardIsDrawn(page);
  await chooseFile(page, 'file.rle', oneOf(TEXTS));
}

/** Each kind of input, after how often it comes. */
const INPUTS = [
  [30, (page) => page.keyboard.press(oneOf(KEYS))],
  [18, (page) => clickAny(page, 'button')],
  [9, (page) => drag(page, [anySpot(page)], oneOf(['left', 'left', 'right']))],
  [3, (page) => drag(page, [page, page, page].map(anySpot), oneOf(['left', 'left', 'middle', 'right']))],
  [3, dragWithModifier],
  [3, (page) => page.mouse.wheel(0, below(800) - 400)],
  [3, pasteAny],
  [3, (page) => clickAny(page, '[data-command=menu]')],
  [3, fillAnyBox],
  [1, openAny],
  [1, (page) => page.setViewportSize({ width: 320 + below(900), height: 320 + below(500) })],
].flatMap(([weight, input]) => Array(weight).fill(input));

export async function giveRandomInput(page, count) {
  for (let i = 0; i < count; i++) await oneOf(INPUTS)(page);
}
