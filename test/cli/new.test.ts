import { existsSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { contentOf, folder, shell, start } from './command.ts';

const make = (name) => start(['new', '--', name]).finished;

it.each(['a$(echo X)b', 'it\'s `echo` "a" \\', 'two words', '-dash'])(
  'the cd line that is printed for %s leads to that folder',
  async (name) => {
    const [line] = /cd .*/.exec((await make(name)).stdout);
    expect((await shell(`${line} && pwd -P`)).stdout).toBe(`${realpathSync(join(folder, name))}\n`);
  },
);

it('a name with a control character is refused, and shown with an escape', async () => {
  expect(await make('a\x1b[2Jb')).toEqual({
    status: 1,
    stdout: '',
    stderr: 'a\\x1b[2Jb: the name has a control character. Choose one without.\n',
  });
  expect(existsSync(join(folder, 'a\x1b[2Jb'))).toBe(false);
});

it.each([
  ['Café Über', 'Café Über', 'cafe-uber'],
  ['生命', '生命', 'game'],
  ["bob's_<bees>", 'Bob’s bees', 'bobs-bees'],
])('the folder %s is titled %s', async (path, title, name) => {
  expect((await make(path)).stdout).toContain(`Made ${title}.`);
  expect(String(contentOf(`${path}/index.html`))).toContain(`<title>${title}</title>`);
  expect(String(contentOf(`${path}/src/main.ts`))).toContain(`title: '${title}',`);
  expect(JSON.parse(contentOf(`${path}/package.json`)).name).toBe(name);
});
