// What leaves the page must arrive whole: a file in Golly or on a phone, and a link in someone's mail.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, it } from 'vitest';
import { packSave } from '../../src/page/keeping/packed-save.ts';
import { parsePattern } from '../../src/index.ts';
import {
  copiedPattern,
  describeInBrowser,
  expect,
  fromMenu,
  NO_WEBGL,
  openFile,
} from '../support/browser.ts';
import { generation, goTo, shownSave, status } from '../support/playfield.ts';

const noGolly = spawnSync('bgolly').error !== undefined;
if (noGolly) console.warn('bgolly is not installed, so it is not given the downloads.');

const folder = mkdtempSync(join(tmpdir(), 'lifefield-'));
afterAll(() => rmSync(folder, { recursive: true }));

/** Has Golly run a file up to a generation. Macrocell is its one format that keeps the place and the generation. */
function runInGolly(input, target) {
  const output = `${input}.mc`;
  expect(
    spawnSync('bgolly', ['-a', 'HashLife', '-m', `${target}`, '-i', '1', '-o', output, input]).status,
  ).toBe(0);
  return parsePattern(readFileSync(output));
}

const stateOf = (pattern) => ({
  cells: [...pattern.cells()],
  rule: pattern.rule,
  generation: pattern.generation,
});

describeInBrowser(
  'a download',
  (visit) => {
    it.skipIf(noGolly)('runs in Golly to the same cells, in the same place, as on the page', async () => {
      const page = await visit();
      for (const [i, rule] of ['B3/S23', 'B3/S23:T13,10', 'B36/S23'].entries()) {
        await openFile(
          page,
          `${i}.rle`,
          `#CXRLE Pos=-3,-2 Gen=3\nx = 7, y = 3, rule = ${rule}\nbo$3bo$2o2b3o!`,
        );
        await expect(status(page)).toContainText(`Opened ${i}.rle`);
        const [download] = await Promise.all([
          page.waitForEvent('download'),
          fromMenu(page, 'Download as RLE'),
        ]);
        const file = join(folder, `${i}.rle`);
        await download.saveAs(file);

        await goTo(page, 30);
        await expect(generation(page)).toHaveText('30');
        const ours = stateOf(await copiedPattern(page));
        expect(ours).toMatchObject({ rule, generation: 30 });
        expect(ours.cells.length).toBeGreaterThan(5);
        expect(stateOf(runInGolly(file, 30))).toEqual(ours);
      }
    });

    it('suits an iPhone: it is not called text, can be read after a wait, and can be chosen again', async () => {
      const page = await visit('?pattern=glider');
      await page.evaluate(() => {
        window.addresses = [];
        HTMLAnchorElement.prototype.click = function () {
          window.addresses.push(this.href);
        };
      });
      await page.clock.install();
      await fromMenu(page, 'Download as RLE');
      await fromMenu(page, 'Download as macrocell');
      const read = () =>
        page.evaluate(() =>
          Promise.all(
            window.addresses.map((href) =>
              fetch(href).then(
                ({ headers }) => headers.get('content-type'),
                () => 'gone',
              ),
            ),
          ),
        );
      await page.clock.fastForward('01:00');
      expect(await read()).toEqual(['application/octet-stream', 'application/octet-stream']);
      await page.clock.fastForward('10:00');
      expect(await read()).toEqual(['gone', 'gone']);
      // An iPhone grays out every file whose ending it does not know, if the input names any.
      await expect(page.getByTestId('open-file')).not.toHaveAttribute('accept');
    });
  },
  NO_WEBGL,
);

/** A link as it is in a quoted reply, between brackets and at the end of a sentence. */
const quoted = (link) =>
  `${link.replace(/(?<=#.=).*/, (packed) => packed.replace(/.{60}/g, '$&%0D%0A> '))}>).`;

describeInBrowser(
  'a link in a mail',
  (visit) => {
    it('opens a board and a puzzle though it is wrapped and followed by punctuation', async () => {
      const page = await visit(quoted(readFileSync('test/fixtures/saves/1/drawn.link', 'utf8').trim()));
      const { board } = JSON.parse(readFileSync('test/fixtures/saves/1/drawn.json', 'utf8'));
      expect(JSON.parse(await shownSave(page)).board.cells).toBe(board.cells);

      const puzzle = {
        format: 1,
        title: 'Calm it',
        hint: '',
        goal: { kind: 'dies', by: 2 },
        edits: 1,
        rows: ['OOO'],
        edges: 'dead',
        rule: 'B3/S23',
      };
      await page.goto(quoted(new URL(`?game=learn#p=${packSave(JSON.stringify(puzzle))}`, page.url()).href));
      await expect(page.getByRole('heading', { name: 'Calm it' })).toBeVisible();
    });
  },
  NO_WEBGL,
);
