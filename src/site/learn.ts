// The ways from the open playfield into the lessons.
import { linkHash } from '../app/address.ts';
import { packSave } from '../app/packed-save.ts';
import { inGroup, type Command } from '../engine/controls/commands.ts';
import { Environment } from '../engine/environment.ts';
import { formatPattern } from '../formats/format-pattern.ts';
import type { HostParts } from '../ui/host.ts';
import { loadGame } from './games.tsx';

export function learnCommands({ runner, surface }: HostParts, goToLearn: (hash?: string) => void): Command[] {
  async function makePuzzle(): Promise<void> {
    const data = { board: formatPattern(runner.simulation.toPattern(), 'rle') };
    // A board that will not do is refused here, where it can still be changed.
    new Environment({ plugins: [await surface.whileOpen(loadGame('learn'))] }).openLink(data);
    goToLearn(linkHash('data', packSave(JSON.stringify(data))));
  }
  return inGroup('More', [
    { name: 'learn', label: 'Learn', keys: [], run: () => goToLearn() },
    { name: 'puzzle', label: 'Make a puzzle', keys: [], run: makePuzzle },
  ]);
}
