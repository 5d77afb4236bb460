// An embedded playfield that is started and stopped again and again.
import { it } from 'vitest';
import { describeEmbedded, expect } from '../support/browser.ts';
import { entityCount, footprint } from '../support/footprint.ts';

describeEmbedded('stopping an embedded playfield', (embed) => {
  it('fifty rounds of start and stop() leak nothing', async () => {
    const page = await embed(() => {
      window.held = [];
      window.rounds = async (count) => {
        for (let i = 0; i < count; i++) {
          const driver = new Environment(20).runSimulation({ parent: right, paused: false });
          // Some are stopped before Phaser has started, and some while it is starting.
          if (i % 5 === 1) await new Promise((resolve) => setTimeout(resolve));
          while (i % 5 > 1 && !(right.querySelector('canvas')?.width > 1))
            await new Promise(requestAnimationFrame);
          // A page may hold on to an element, and that must not hold the rest.
          if (i < 3) held.push(right.querySelector('input'));
          driver.stop();
        }
      };
      new Environment(1).runSimulation({ parent: left });
    });
    await page.evaluate(() => rounds(10).then(() => void held.splice(0)));
    const before = await footprint(page);
    await page.evaluate(() => rounds(50));
    await expect.poll(() => footprint(page)).toMatchObject({ listeners: before.listeners });
    expect(await entityCount(page)).toBe(2);
    await page.evaluate(() => void held.splice(0));
    await expect.poll(() => footprint(page)).toMatchObject({ nodes: before.nodes });
    expect((await footprint(page)).heap - before.heap).toBeLessThan(2_000_000);
  });
});
