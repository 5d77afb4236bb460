// Reads large files, and reads and writes large saves, which would freeze the page.
import { expose } from 'comlink';
import { readSave } from '../../engine/saves/read.ts';
import { isGzip } from '../../formats/decode.ts';
import type { RuleChoices } from '../../formats/draft.ts';
import { gunzip } from '../../formats/gunzip.ts';
import { readPattern } from '../../formats/read-pattern.ts';
import { supplyMacrocell, writeCells } from '../../formats/save/cell-text.ts';
import { MACROCELL } from '../../formats/save/macrocell.ts';
import { writeSaveText } from '../../formats/save/save-text.ts';
import type { SaveContents } from '../../formats/save/schema.ts';
import { treeOf } from '../../life/cells/as-tree.ts';
import { CellSet } from '../../life/cells/cell-set.ts';
import type { Cells } from '../../life/cells/cells.ts';
import { Pattern } from '../../life/cells/pattern.ts';
import { packQuickly } from '../../page/keeping/packed-save.ts';
import { cellsOf, received, sent, type Parts } from './save-parts.ts';

/** On the plane, a pattern of more cells goes to the page as a tree, which it would otherwise have to build. */
const FEW_CELLS = 5000;

supplyMacrocell(MACROCELL);

const work = {
  read(file: Uint8Array, choices: RuleChoices): Pattern {
    const pattern = readPattern(isGzip(file) ? gunzip(file) : file, choices);
    const { states, rule, population } = pattern;
    return states === 2 && !rule.includes(':') && population > FEW_CELLS
      ? new Pattern(treeOf(pattern), pattern)
      : pattern;
  },

  readSave(input: string | Uint8Array): Parts<Pattern> | undefined {
    const { snapshot, ...contents } = readSave(input);
    if (contents.plugins.length > 0 || contents.replay) return undefined;
    const cells = cellsOf(snapshot);
    return sent({
      outline: saveWith(
        contents,
        cells.map(() => new CellSet()),
      ),
      cells,
    });
  },

  writeSave(parts: Parts<Pattern>): { save: string; packed: string } {
    const { outline, cells } = received(parts);
    const save = saveWith(JSON.parse(outline), cells);
    return { save, packed: packQuickly(save) };
  },
};

function saveWith(contents: SaveContents, cells: readonly Cells[]): string {
  const { board, start } = contents;
  const [own, first] = cells.map(writeCells);
  return writeSaveText({
    ...contents,
    board: { ...board, cells: own },
    start: start && start !== 'now' ? { ...start, cells: first } : start,
  });
}

export type FileWork = typeof work;

expose(work);
