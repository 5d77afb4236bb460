// The board that the parameters of our site's address ask for.
import { patternOf } from '../engine/plugins/install.ts';
import { openingBoard } from '../engine/state/placement.ts';
import type { Simulation } from '../engine/state/simulation.ts';
import type { Snapshot } from '../engine/state/snapshot.ts';
import { inFile } from '../formats/messages.ts';
import { messageOf } from '../life/arguments.ts';
import type { Pattern } from '../life/cells/pattern.ts';
import { quote } from '../life/quote.ts';
import { loaded } from '../page/loading.ts';
import type { Address } from '../workbench/address.ts';
import { nameAfterFile } from '../workbench/files/file-name.ts';
import { boardFor } from '../workbench/files/patterns.ts';
import { centered } from '../workbench/settings/reshape.ts';

export async function fromPattern(
  simulation: Simulation,
  { pattern: name, file, board, problems }: Address,
): Promise<Snapshot | undefined> {
  if (file === undefined)
    return name === undefined ? undefined : centered(boardFor(simulation, await libraryPattern(name), board));
  const pattern = await servedPattern(file);
  problems.push(...pattern.warnings);
  const opened = boardFor(simulation, pattern, board);
  nameAfterFile(opened, file);
  return opened;
}

export function fromParameters(
  { can, settings, plugins }: Simulation,
  { board, problems }: Address,
): Snapshot | undefined {
  const { seed, ...rest } = board;
  if (!can.chooseBoard && Object.keys(rest).length > 0)
    problems.push('This game has a board of its own, so only its seed can be set.');
  if (can.chooseBoard ? Object.keys(board).length === 0 : seed === undefined) return undefined;
  return openingBoard(can.chooseBoard ? board : { seed, pattern: patternOf(plugins) }, settings);
}

async function libraryPattern(name: string): Promise<Pattern> {
  const entry = (await loaded(import('../formats/well-known.ts'))).findWellKnown(name);
  if (!entry)
    throw new Error(`The library has no pattern ${quote(name)}. The Patterns button lists those it has.`);
  return parse(entry.rle);
}

async function servedPattern(name: string): Promise<Pattern> {
  try {
    const response = await fetch('./opened-file').catch(() => undefined);
    if (!response?.ok) throw new Error('It is no longer being served. Open it from the menu.');
    return await parse(await response.arrayBuffer());
  } catch (error) {
    throw new Error(inFile(name, messageOf(error)), { cause: error });
  }
}

async function parse(input: string | ArrayBuffer): Promise<Pattern> {
  return (await loaded(import('../formats/parse-pattern.ts'))).parsePattern(input);
}
