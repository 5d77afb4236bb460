// The pattern files that come with Golly, where it is installed.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { parsePattern } from '../../src/index.ts';

const FOLDER = '/usr/share/golly/Patterns';
const files = existsSync(FOLDER) ? readdirSync(FOLDER, { recursive: true }).map(String) : [];
const read = (file) => parsePattern(readFileSync(`${FOLDER}/${file}`));

function problemWith(file) {
  try {
    read(file);
    return '';
  } catch (error) {
    return `${file}: ${error.message}`;
  }
}

it.skipIf(files.length === 0)('every RLE file opens, unless it needs a family that we refuse', () => {
  const problems = files.filter((file) => /\.rle(\.gz)?$/.test(file)).map(problemWith);
  expect(problems.filter((problem) => !/^$|rule tables|Larger than Life|Wolfram/.test(problem))).toEqual([]);
  const tables = problems.flatMap((problem) => /rule "([^":]+).*rule tables/.exec(problem)?.[1] ?? []);
  // Golly has the tables of von Neumann's machines built in.
  const isTable = (name) =>
    /^(JvN29|Nobili32|Hutton32)$/.test(name) || existsSync(`${FOLDER}/../Rules/${name}.rule`);
  expect(tables.filter((name) => !isTable(name))).toEqual([]);
});

it.skipIf(files.length === 0)('each file under Generations has the population that Golly gives it', () => {
  const own = files.filter((file) => /^Generations\/.*\.(mcl|rle|mc)$/.test(file));
  const byGolly = (file) => {
    const { stdout } = spawnSync('bgolly', ['-a', 'Generations', '-m', '0', `${FOLDER}/${file}`]);
    return Number(/^0: ([\d,]+)/m.exec(String(stdout))[1].replaceAll(',', ''));
  };
  expect(own.length).toBeGreaterThan(5);
  expect(own.map((file) => [file, read(file).population])).toEqual(own.map((file) => [file, byGolly(file)]));
});
