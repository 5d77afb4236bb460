import { Key, WebDriver } from 'selenium-webdriver';
import { Executor, HttpClient } from 'selenium-webdriver/http/index.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import { DriverService } from 'selenium-webdriver/remote/index.js';
import { SCREEN } from './desktop.ts';
import type { Browser } from './driver.ts';

/** Safari's engine, in the small browser that comes with its driver. That has no updates, telemetry or services to switch off. */
export const webkit: Browser = {
  name: 'WebKitGTK',
  program: 'WebKitWebDriver',
  debianPackage: 'webkit2gtk-driver',

  async launch(path, { env }) {
    const port = await findFreePort('127.0.0.1');
    const service = new DriverService(path, { port, args: [`--port=${port}`], loopback: true, env });
    const session = WebDriver.createSession(new Executor(new HttpClient(await service.start())), {}, () =>
      service.kill(),
    );
    await session
      .manage()
      .window()
      .setRect({ x: 0, y: 0, ...SCREEN });
    const to = ({ x, y }) => ({ x: Math.round(x), y: Math.round(y), duration: 0 });
    return {
      open: (url) => session.get(url),
      reload: () => session.navigate().refresh(),
      evaluate: (script, ...values) => session.executeScript(script, ...values),
      async drag(first, ...rest) {
        const actions = session.actions().move(to(first)).press();
        for (const point of rest) actions.move(to(point));
        await actions.release().perform();
      },
      async press(chord) {
        const keys = chord.split('+').map((key) => (key.length > 1 ? Key[key.toUpperCase()] : key));
        const actions = session.actions();
        for (const key of keys) actions.keyDown(key);
        for (const key of keys.toReversed()) actions.keyUp(key);
        await actions.perform();
      },
      screenshot: async () => Buffer.from(await session.takeScreenshot(), 'base64'),
      quit: () => session.quit(),
    };
  },
};
