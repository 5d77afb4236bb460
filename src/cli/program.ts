import { Command, InvalidArgumentError, Option } from 'commander';
import { version } from '../../package.json';
import { DEFAULT_MEMORY } from '../life/evolve/start-kernel.ts';
import { ALGORITHMS } from '../life/evolve/universe.ts';
import { formatCount } from '../life/limits.ts';
import { printable } from '../life/quote.ts';
import { print } from '../terminal/streams.ts';
import type { IdentifyOptions } from './identify.ts';
import type { PlayOptions } from './play.ts';
import type { RelayOptions } from './relay.ts';
import { run, type RunOptions } from './run.ts';

const FILE = 'a pattern file, or - for standard input';
const RULE = "use this rule in place of the file's, as in B36/S23 or HighLife";

const EXAMPLES = {
  play: [
    ['lifefield', 'open the playfield'],
    ['lifefield play gun.rle', 'open it on a pattern'],
    ['lifefield play --lan', 'let a phone on the same network join'],
  ],
  relay: [['lifefield relay --port 8330', 'run a relay for a site on a static host']],
  run: [
    ['lifefield run acorn.rle -g 5206 --json', 'count the cells 5,206 generations on'],
    ['lifefield run gun.rle -g 1e12 -o far.mc', 'go a trillion generations on'],
    ['lifefield run gun.cells -o gun.rle', 'convert a file'],
  ],
  identify: [['echo xq4_153 | lifefield identify -', 'say what a pattern is']],
  new: [['lifefield new my-game', 'make a game of your own']],
  upgrade: [['lifefield upgrade', "in a game's folder, bring it to this version"]],
  watch: [['lifefield watch gun.rle', 'animate it in the terminal']],
};

/** Does what a command line asks. `dist` is the built package. All commands but `run` load on demand, so that it starts quickly. */
export async function runProgram(args: string[], dist: URL): Promise<void> {
  const program = new Command('lifefield')
    .description("Conway's Game of Life: play it, run pattern files and find out what they are.")
    .version(version)
    .exitOverride()
    .configureOutput({
      writeOut: print,
      outputError: (text, write) => write(`${printable(text.trim().replaceAll('\n', ' '))}\n`),
    })
    .addHelpText('after', examples(Object.values(EXAMPLES).flat()));
  const command = (name: keyof typeof EXAMPLES, description: string): Command =>
    program.command(name).description(description).addHelpText('after', examples(EXAMPLES[name]));

  command('play', 'serve the playfield on this computer (the default)')
    .argument('[file]', FILE)
    .option('--port <n>', 'the port to serve on, or 0 for any free one', wholeNumber(0, 65_535))
    .option('--lan', 'serve other devices on the local network too')
    .option('--no-open', 'do not open a browser')
    .action(async (file: string | undefined, options: PlayOptions) => {
      const { play } = await import('./play.ts');
      await play(file, options, dist);
    });

  command('relay', 'pass messages between the devices that play a game together')
    .option('--port <n>', 'the port to listen on, or 0 for any free one', wholeNumber(0, 65_535), 8330)
    .option('--host <address>', 'the address to listen on, or 0.0.0.0 for all', '127.0.0.1')
    .action(async (options: RelayOptions) => {
      const { relay } = await import('./relay.ts');
      await relay(options);
    });

  command('run', 'advance a pattern and write the result')
    .argument('<file>', FILE)
    .option('-g, --generations <n>', 'how many generations to advance', wholeNumber(0), 0)
    .option('--rule <rule>', RULE)
    .option('-o, --output <file>', 'write to this file, in the format that its extension implies')
    .addOption(
      new Option('--format <format>', 'the format to write').choices(['rle', 'cells', 'life106', 'mc']),
    )
    .addOption(new Option('--algorithm <name>', 'the kernel to use').choices(ALGORITHMS).default('auto'))
    .option('--memory <mb>', 'the most memory to use, in megabytes', wholeNumber(1), DEFAULT_MEMORY)
    .option('--json', 'print the rule, generation, population and bounds in place of the pattern')
    .action((file: string, options: RunOptions) => run(file, options));

  command('identify', 'say whether a pattern stays, oscillates, travels, dies or grows')
    .argument('<file>', FILE)
    .option('--max <n>', 'how many generations to watch it for', wholeNumber(1), 20_000)
    .option('--rule <rule>', RULE)
    .option('--json', 'print the findings as JSON')
    .action(async (file: string, options: IdentifyOptions) => {
      const { identifyFile } = await import('./identify.ts');
      await identifyFile(file, options);
    });

  command('watch', 'animate a pattern, or a random board, in the terminal')
    .argument('[file]', FILE)
    .action(async (file: string | undefined) => {
      const { watch } = await import('./watch.ts');
      await watch(file);
    });

  command('new', 'make a project for a game of your own')
    .argument('<folder>', 'a new or empty folder')
    .action(async (folder: string) => {
      const { makeProject } = await import('./new.ts');
      await makeProject(folder, dist);
    });

  command('upgrade', 'put this version of Lifefield in the game project of the current folder').action(
    async () => {
      const { upgradeProject } = await import('./upgrade.ts');
      await upgradeProject(dist);
    },
  );

  // Commander's own default command would take a misspelled command for a file to play.
  const namesNoCommand = args.length === 0 || /^--(port|lan|no-open)/.test(args[0]);
  await program.parseAsync(namesNoCommand ? ['play', ...args] : args, { from: 'user' });
}

function examples(rows: string[][]): string {
  return `\nExamples:\n${rows.map(([line, purpose]) => `  ${line.padEnd(41)}${purpose}`).join('\n')}`;
}

/** A parser for a number written as 1000000, 1,000,000, 1e6 or 2.5e6. */
function wholeNumber(least: number, most = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    const number = /^(\d+((\.\d+)?e\d+)?|\d{1,3}(,\d{3})+)$/i.test(text)
      ? Number(text.replaceAll(',', ''))
      : NaN;
    if (Number.isInteger(number) && number >= least && number <= most) return number;
    const unbounded = most === Number.MAX_SAFE_INTEGER && !(number > most);
    const range = unbounded ? `, ${least} or more` : ` from ${least} to ${formatCount(most)}`;
    throw new InvalidArgumentError(`It must be a whole number${range}.`);
  };
}
