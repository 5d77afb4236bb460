#!/usr/bin/env node
import { CommanderError } from 'commander';
import { printable } from '../life/quote.ts';
import { runProgram } from './program.ts';

/** The built playfield, as seen from the built command in dist/node. */
const SITE = new URL(/* @vite-ignore */ '../site/', import.meta.url);

const BAD_INPUT = 1;
const BAD_USAGE = 2;

for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    // Whatever was reading, such as `head`, has all that it wants.
    if (error.code === 'EPIPE') return stream === process.stdout ? process.exit() : undefined;
    if (stream === process.stdout) report(new Error(`The result cannot be written: ${error.message}`));
  });
}

function report(error: unknown): void {
  if (error instanceof CommanderError) {
    // Commander has already printed the help, the version or what was wrong.
    process.exitCode = error.exitCode === 0 ? 0 : BAD_USAGE;
    return;
  }
  process.stderr.write(`${printable(error instanceof Error ? error.message : String(error))}\n`);
  process.exitCode = BAD_INPUT;
}

runProgram(process.argv.slice(2), SITE).catch(report);
