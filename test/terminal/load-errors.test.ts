import { inspect } from 'node:util';
import { expect, it } from 'vitest';
import { checksumOf } from '../../src/formats/save/save-text.ts';
import { Environment } from '../../src/index.ts';
import { actTimes } from '../support/boards.ts';
import { herd } from '../support/herd.ts';

it("no name or text in a save can drive the terminal that prints a load's error", () => {
  const environment = actTimes(new Environment({ width: 8, height: 6, seed: 1, plugins: [herd] }), 3);
  const text = environment.save();
  const printed = [];
  for (const { index } of text.matchAll(/"[^"]*"/g)) {
    const save = JSON.parse(`${text.slice(0, index + 1)}\\u001b[2J${text.slice(index + 1)}`);
    try {
      environment.load(JSON.stringify({ ...save, checksum: checksumOf(save) }));
    } catch (error) {
      printed.push(inspect(error));
    }
  }
  expect(printed.join()).toContain('needs the plugin "\\x1b[2Jherd"');
  expect(printed.filter((error) => error.includes('\x1b'))).toEqual([]);
});
