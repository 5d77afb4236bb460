// Every game that ships or has shipped, and every example, has the same future after a load.
import { expect, it } from 'vitest';
import { checkGame } from '../../src/index.ts';

const MODULES = import.meta.glob(
  ['../../src/games/*/index.ts', '../../examples/[2347]*/*.ts', '../fixtures/releases/*/games/*/index.ts'],
  { eager: true },
);

it.each(Object.entries(MODULES))('%s passes checkGame', (_, module) => {
  const plugins = Object.values(module).filter((each) => typeof each.setup === 'function');
  expect(plugins).toHaveLength(1);
  checkGame(plugins[0]);
});
