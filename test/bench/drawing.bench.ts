import { Environment } from '../../src/index.ts';
import { launchChromium, serve } from '../support/site.ts';
import { sketchOf } from '../support/sketch.ts';
import { median, possible, target, time } from './measure.ts';

/** In the page: the JavaScript time of the frames that draw a fresh 1024 × 1024 board, at some presses of a zoom key. */
async function framesAt([key, presses]) {
  window.environment ??= new window.Environment({ width: 1024, height: 1024, seed: 1 });
  const { environment } = window;
  environment.deal();
  const driver = environment.runSimulation({ paused: true });
  const nextFrame = window.requestAnimationFrame.bind(window);
  while (!(document.querySelector('canvas')?.width > 1)) await new Promise(nextFrame);
  for (let i = 0; i < presses; i++) document.dispatchEvent(new KeyboardEvent('keydown', { key }));
  await new Promise(nextFrame);
  const zoom = document.querySelector('.lf-unseen').textContent.replace('Zoomed to ', '') || 'fitted.';

  const times = [];
  const original = window.requestAnimationFrame;
  await new Promise((resolve) => {
    // Every frame follows a generation and its history, which are timed elsewhere. The recount for the faces is part of the frame.
    window.requestAnimationFrame = (frame) =>
      nextFrame((now) => {
        driver.step();
        const start = performance.now();
        frame(now);
        // The panels are rendered in a microtask that the frame has queued, and they count too.
        queueMicrotask(() => times.push(performance.now() - start) === 50 && resolve());
      });
  });
  window.requestAnimationFrame = original;
  driver.stop();
  return { zoom, times: times.slice(15) };
}

const [browser, site] = await Promise.all([launchChromium(), serve('.')]);
const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
await page.goto(`${site.url}test/fixtures/host-page.html`);
const textbook = sketchOf(new Environment({ width: 1024, height: 1024, seed: 1 }));
const [generations, frames] = [[], []];
for (const presses of [-2, 0, 1, 2, 3, 5, 7, 8, 9, 12]) {
  const { zoom, times } = await page.evaluate(framesAt, [presses < 0 ? '[' : ']', Math.abs(presses)]);
  console.log(`${zoom} ${median(times).toFixed(1)} ms a frame`);
  frames.push(possible('A frame', median(times)));
  generations.push(time(textbook.act), time(textbook.act));
}
await browser.close();
site.close();
console.log(`textbook generation: ${median(generations).toFixed(1)} ms`);
target('a frame at the worst zoom, over a textbook generation', Math.max(...frames) / median(generations), {
  atMost: 0.2,
});
