// The ways from the open playfield into the lessons.
import { Environment } from '../engine/environment.ts';
import { formatPattern } from '../formats/format-pattern.ts';
import { linkHash } from '../page/keeping/links.ts';
import { loadPacker } from '../page/keeping/packer.ts';
import type { Page } from '../page/page.ts';
import { inGroup, type Command } from '../session/commands.ts';
import { loadGame } from './games.ts';

export function learnCommands({ runner, surface }: Page, goToLearn: (hash?: string) => void): Command[] {
  async function makePuzzle(): Promise<void> {
    const data = { board: formatPattern(runner.simulation.toPattern(), 'rle') };
    // A board that will not do is refused here, where it can still be changed.
    new Environment({ plugins: [await surface.whileOpen(loadGame('learn'))] }).openLink(data);
    const { packSave } = await surface.whileOpen(loadPacker());
    goToLearn(linkHash('data', packSave(JSON.stringify(data))));
  }
  return inGroup('More', [
    { name: 'learn', label: 'Learn', keys: [], run: () => goToLearn() },
    { name: 'puzzle', label: 'Make a puzzle', keys: [], run: makePuzzle },
  ]);
}
