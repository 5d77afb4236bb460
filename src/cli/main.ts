#!/usr/bin/env node
import { CommanderError } from 'commander';
import { reportFailure, reportOutputError } from '../terminal/streams.ts';
import { runProgram } from './program.ts';

/** The built package, as seen from the built command in dist/node. */
const DIST = new URL(/* @vite-ignore */ '../', import.meta.url);

const BAD_USAGE = 2;

process.stdout.on('error', (error) => {
  reportOutputError(error);
  process.exit();
});
// There is nowhere to report this, and the result may still be wanted.
process.stderr.on('error', () => {});
// Unless something else listens, write-file-atomic dies of this signal, and the limit on a file's size goes unreported.
process.on('SIGXFSZ', () => {});

function report(error: unknown): void {
  // Commander has already printed the help, the version or what was wrong.
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : BAD_USAGE;
  else reportFailure(error);
}

runProgram(process.argv.slice(2), DIST).catch(report);
