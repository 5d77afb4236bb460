import { it } from 'vitest';
import { describeInBrowser, expect, NO_WEBGL, press } from '../support/browser.ts';
import { status } from '../support/playfield.ts';
import { serve } from '../support/site.ts';

/** In the page: a game with music, a sound file, a synthesized sound, a timer and a tween. */
function startBand(broken) {
  /** The URL of some seconds of silence. */
  function wave(seconds) {
    const length = 8000 * seconds;
    const numbers = (...each) => new Uint32Array(each);
    const format = numbers(16, 0x10001, 8000, 8000, 0x80001);
    const parts = ['RIFF', numbers(length + 36), 'WAVEfmt ', format, 'data', numbers(length)];
    return URL.createObjectURL(new Blob([...parts, new Uint8Array(length).fill(128)]));
  }
  const [musicUrl, boomUrl] = [wave(60), broken ?? wave(30)];
  const seen = (window.seen = { beeps: 0, asked: 0, voices: new Set() });
  const setup = (game) => {
    const music = game.addSound(musicUrl, { loop: true, volume: 0.5 });
    const boom = game.addSound(boomUrl);
    const beep = game.addEffect(() => seen.beeps++);
    const fail = game.addEffect(() => Promise.reject(new Error('No reed.')));
    const commands = {
      B: () => Array.from({ length: 50 }, () => (boom(), beep())),
      S: () => boom.stop(),
      F: () => fail(),
      W: () => game.environment.deal({ width: 9, pattern: window.parsePattern('3o!'), edges: 'dead' }),
      E: () => (music.stop(), boom(), game.end('Over')),
    };
    for (const [name, run] of Object.entries(commands))
      game.addCommand({ name, label: name, keys: [name], run });
    game.addSystem('reset', () => music());
    game.addSystem('tick', () => seen.asked++ < 20 && (boom(), beep()));
    game.onScene((scene) => {
      const playing = (url) =>
        scene.sound.getAll(url).filter((each) => each.isPlaying && !each.pendingRemove);
      const tween = scene.tweens.addCounter({ from: 0, to: 1e6, duration: 1e6 });
      const timer = scene.time.delayedCall(1e6, () => {});
      seen.isLoaded = () => [musicUrl, boomUrl].every((url) => scene.cache.audio.has(url));
      seen.times = () => [tween.getValue(), timer.getElapsed()];
      seen.now = () => {
        for (const voice of playing(musicUrl)) seen.voices.add(voice);
        const [loops, booms] = [musicUrl, boomUrl].map((url) => playing(url).length);
        return { loops, booms, beeps: seen.beeps, starts: seen.voices.size, muted: scene.sound.mute };
      };
    });
  };
  window.driver = window.startGame({ name: 'band', setup });
}

describeInBrowser(
  'sound',
  (visit) => {
    /** Playwright's own `evaluate` counts as a click, which would allow audio. */
    async function open(broken) {
      const page = await visit('test/fixtures/host-page.html', {
        ready() {},
        reducedMotion: 'no-preference',
      });
      const session = await page.context().newCDPSession(page);
      const run = async (expression) =>
        (await session.send('Runtime.evaluate', { expression, returnByValue: true, awaitPromise: true }))
          .result.value;
      await run(`(${String(startBand)})(${JSON.stringify(broken)})`);
      const hears = (expected) => expect.poll(() => run('seen.now?.()')).toMatchObject(expected);
      return { page, run, hears };
    }
    const TWO_FRAMES = 'new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))';

    it('waits for the first key, and then follows Pause, Mute, Restart and the end', async () => {
      const { page, run, hears } = await open();
      await expect.poll(() => run('seen.isLoaded?.() && seen.asked > 20')).toBe(true);
      await run('seen.asked = 0');
      await expect.poll(() => run('seen.asked > 30')).toBe(true);
      await hears({ loops: 0, booms: 0, beeps: 0 });
      await press(page, 'b');
      await hears({ loops: 1, booms: 1, beeps: 3 });

      await run('driver.pause()');
      await hears({ loops: 0, booms: 0 });
      const held = await run('seen.times()');
      await run(TWO_FRAMES);
      expect(await run('seen.times()')).toEqual(held);
      await run('driver.resume()');
      await hears({ loops: 1, booms: 1, starts: 1 });
      await expect
        .poll(async () => (await run('seen.times()')).every((time, i) => time > held[i]))
        .toBe(true);

      await press(page, 's', 'm', 'b');
      await hears({ booms: 0, beeps: 3, muted: true });
      await run(TWO_FRAMES);
      await press(page, 'm');
      for (const change of [() => run('driver.environment.reset()'), () => press(page, 'w')]) {
        await change();
        await run(TWO_FRAMES);
        await hears({ loops: 1, booms: 0, starts: 1, muted: false });
      }

      await press(page, 'e');
      await hears({ loops: 0, booms: 1 });
      const [atEnd] = await run('seen.times()');
      await expect.poll(() => run('seen.times()[0]')).toBeGreaterThan(atEnd);
      await run('driver.environment.reset()');
      await hears({ loops: 1, starts: 2 });

      await press(page, 'f');
      await expect(status(page)).toContainText('The plugin "band" failed in an effect: No reed.');
    });

    it.each([
      ['missing.mp3', 'loaded'],
      ['host-page.html', 'decoded'],
    ])('reports that %s could not be %s', async (url, step) => {
      const { page } = await open(url);
      await expect(status(page)).toContainText(`"band" failed: its sound "${url}" could not be ${step}.`);
    });
  },
  {
    flags: [...NO_WEBGL.flags, '--autoplay-policy=document-user-activation-required'],
    site: () => serve('.'),
  },
);
