import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { describe, expect, it } from 'vitest';
import { spawn as spawnActor } from '../../src/index.ts';
import { areaOf, boardText } from '../../src/terminal/board-text.ts';
import { board } from '../support/boards.ts';

const PROGRAM = `import('./dist/node/index.js').then(({ Environment }) => new Environment({ seed: 7 }).runSimulation())`;

/** Collects a child's output, and returns a function that waits for some text in it. */
function follow(child) {
  let output = '';
  child.stdout.on('data', (chunk) => (output += chunk));
  return async (text) => {
    await expect.poll(() => output, { timeout: 20_000 }).toContain(text);
    return output;
  };
}

describe('the board as text', () => {
  const { world } = board('.O. ..O OOO');

  it('is two characters a cell where there is room', () => {
    expect(boardText(world, areaOf(world), 80, 20)).toEqual(['· ██· ', '· · ██', '██████']);
  });

  it('is half a character a cell where there is not', () => {
    expect(boardText(world, areaOf(world), 5, 20)).toEqual([' ▀▄', '▀▀▀']);
  });

  it('shows actors at either size', () => {
    const pair = {
      name: 'pair',
      setup(game) {
        const Ant = game.addActor('ant');
        game.addSystem('reset', () => [0, 1].forEach((at) => spawnActor(game.world, Ant, at, at)));
      },
    };
    const { world } = board('... ... OOO', { plugins: [pair] });
    expect(boardText(world, areaOf(world), 80, 20)).toEqual(['@ · · ', '· @ · ', '██████']);
    expect(boardText(world, areaOf(world), 5, 20)).toEqual(['@@ ', '▀▀▀']);
  });
});

it('writes plain frames to a pipe, and ends quietly when it closes', async () => {
  const child = spawn(process.execPath, ['-e', PROGRAM]);
  const output = await follow(child)('Generation 2 ');
  expect(output).toContain('Generation 0   Population 156');
  expect(output).not.toContain('\x1b');
  child.stdout.destroy();
  expect(await once(child, 'exit')).toEqual([0, null]);
});

// util-linux's `script` lends the program a real terminal.
const hasScript = spawnSync('script', ['--version']).status === 0;

it.skipIf(!hasScript)('takes keys in a terminal, and gives it back intact on Ctrl+C', async () => {
  const commands = `stty -g; "${process.execPath}" -e "${PROGRAM}"; echo "status $?"; stty -g`;
  const child = spawn('script', ['-qec', commands, '/dev/null'], {
    env: { ...process.env, SHELL: '/bin/sh' },
  });
  const waitFor = follow(child);
  await waitFor('Generation 1 ');
  child.stdin.write('+');
  await waitFor('10 generations a second');
  child.stdin.write('r');
  await waitFor('Seed 8');
  child.stdin.write('\x03');
  await once(child, 'close');
  const output = await waitFor('\x1b[?25h\x1b[?1049lstatus 130');
  const lines = output.trim().split('\r\n');
  expect(lines.at(-1)).toBe(lines[0]);
});
