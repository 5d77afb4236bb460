// The other rules and grids: `lifefield run` against bgolly's best algorithm for each, and the ECS against its own Life.
import { writeFileSync } from 'node:fs';
import { Environment } from '../../src/index.ts';
import { formatCount } from '../../src/life/limits.ts';
import { golly, lifefield, printRow, withWorkFile } from './commands.ts';
import { soup } from './evolve-workloads.ts';
import { median, target, time } from './measure.ts';

const ROUNDS = 3;

const RANDOM_ISOTROPIC = 'B2ein3cijn4cnrwy5cnq6e/S1c2-ai3acny4anqy5c6ek8';
const RANDOM_MAP =
  'MAPABbT9k1x0sG7yLq4Zp3oVh2cW8eRuN5fJaXiM6tKdEgY+PzOnCv/rSwBlQmIj7HU3F9Dk0xT1bGs8yeLq2ZpA4';

/** For each target: a rule, the side of its soup and the generations, which take bgolly a second or a few. */
const GROUPS = [
  { name: 'tlife', atLeast: 2, work: [['B3/S2-i34q', 2048, 20_000]] },
  {
    name: 'Simple isotropic, hexagonal, von Neumann and B0',
    atLeast: 1,
    work: [
      ['B2-a/S12', 2048, 20_000],
      ['B2/S34H', 2048, 20_000],
      ['B2/S013V', 2048, 5000],
      ['B013568/S01', 2048, 5000],
    ],
  },
  {
    name: 'Any isotropic or MAP rule',
    atLeast: 1,
    work: [
      [RANDOM_ISOTROPIC, 2048, 10_000],
      ['B2-ck3aejy4cqrtw5ikr6-k7c/S01e2-ak3cjnq4-aijz5-ceq6in7e', 1024, 1500],
      [RANDOM_MAP, 1024, 1500],
    ],
  },
  {
    name: 'Generations',
    atLeast: 5,
    work: [
      ['/2/3', 1024, 400],
      ['345/2/4', 1024, 300],
      ['345/24/25', 512, 300],
    ],
  },
  {
    name: 'Klein bottle and shifted torus',
    atLeast: 3,
    work: [
      ['B3/S23:K1024*,1024', 1024, 1000],
      ['B3/S23:T1024+7,1024', 1024, 1000],
    ],
  },
];

const shortly = (rule) => (rule.length > 24 ? `${rule.slice(0, 22)}…` : rule);

/** How many times as fast the command is. HashLife gets one try, and counts only if it beats QuickLife. */
function race(file, [rule, side, generations]) {
  writeFileSync(file, soup(side, rule));
  const usual = ['-a', /\/\d*\//.test(rule) && !rule.startsWith('MAP') ? 'Generations' : 'QuickLife'];
  const rounds = Array.from({ length: ROUNDS }, () => [
    lifefield(file, generations),
    golly(file, generations, usual),
  ]);
  const results = new Set(rounds.flat().map((run) => run.result));
  if (results.size > 1)
    throw new Error(`${rule}: the populations differ: ${[...results].join(' against ')}.`);
  const [ours, theirs] = [0, 1].map((each) => median(rounds.map((round) => round[each].seconds)));
  const canHash = usual[1] === 'QuickLife' && !rule.startsWith('B0');
  const hashed = canHash ? golly(file, generations, ['-a', 'HashLife'], Math.ceil(theirs * 1000)) : null;
  const best = hashed?.seconds ?? theirs;
  printRow(
    shortly(rule),
    side,
    formatCount(generations),
    `${ours.toFixed(2)} s`,
    `${best.toFixed(2)} s`,
    hashed ? 'HashLife' : usual[1],
    (best / ours).toFixed(1),
  );
  return best / ours;
}

function compareEcs() {
  const rules = [
    'B3/S23',
    ...GROUPS.flatMap(({ work }) => work.map(([rule]) => rule.replaceAll('1024', '512'))),
  ];
  const boards = rules.map((rule) => new Environment({ rule, width: 512, height: 512, seed: 1 }));
  // The rules take turns, each on a fresh board, where no tile sleeps.
  const rounds = Array.from({ length: 11 }, () =>
    boards.map((board) => {
      board.deal();
      return time(() => [1, 2, 3].forEach(() => board.act()));
    }),
  );
  const ratios = rules.map((_, i) => median(rounds.map((round) => round[i] / round[0])));
  console.log(rules.map((rule, i) => `${shortly(rule)} ${ratios[i].toFixed(2)}`).join(', '));
  target("An ECS generation over Life's, highest", Math.max(...ratios), { atMost: 3 });
}

withWorkFile((file) => {
  printRow('Rule', 'Side', 'Generations', 'Lifefield', 'bgolly', 'Its best', 'Times as fast');
  printRow('---', '--:', '--:', '--:', '--:', '---', '--:');
  const lowest = GROUPS.map(({ work }) => Math.min(...work.map((each) => race(file, each))));
  console.log();
  GROUPS.forEach(({ name, atLeast }, i) => target(`${name}, lowest`, lowest[i], { atLeast }));
});
compareEcs();
