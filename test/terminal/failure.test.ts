// With no keyboard, nobody can make a simulation go on after it fails.
import { existsSync } from 'node:fs';
import { expect, it } from 'vitest';
import { file, shell } from '../cli/command.ts';

const LIBRARY = new URL('../../dist/node/index.js', import.meta.url).href;

/** Runs a simulation, with a plugin whose setup is given. */
function simulate(setup, redirect = '') {
  file(
    'simulation.mjs',
    `import { Environment } from '${LIBRARY}';
    const plugin = { name: 'fragile', setup(game) { ${setup} } };
    new Environment({ plugins: [plugin] }).runSimulation().simulationPeriod = 1;`,
  );
  return shell(`exec "${process.execPath}" simulation.mjs ${redirect}`);
}

it('a system that throws ends the simulation, with its error and status 1', async () => {
  const { status, stdout, stderr } = await simulate(
    `game.addSystem('tick', () => { if (game.world.tick === 3) throw new Error('Snap!'); });`,
  );
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^.*fragile.*Snap!.*\n$/)]);
  expect(stdout).not.toMatch(/Paused|Snap/);
});

it('so does a limit that watch reaches', async () => {
  file('late.rle', `#CXRLE Gen=${Number.MAX_SAFE_INTEGER}\n3o!`);
  expect(await shell('lifefield watch late.rle')).toMatchObject({
    status: 1,
    stderr: 'The board has reached its limit of 9,007,199,254,740,991 generations.\n',
  });
});

it.skipIf(!existsSync('/dev/full'))('so does a full disk', async () => {
  expect(await simulate('', '> /dev/full')).toMatchObject({
    status: 1,
    stderr: 'Standard output cannot be written. The disk is full.\n',
  });
});
