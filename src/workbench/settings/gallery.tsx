import type { JSX } from 'preact';
import { defaultSettings } from '../../engine/state/options.ts';
import { openingBoard } from '../../engine/state/placement.ts';
import type { Snapshot } from '../../engine/state/snapshot.ts';
import { parsePattern } from '../../formats/parse-pattern.ts';
import type { BoardOptions } from '../../interfaces/environment.ts';
import { boardToPattern } from '../../life/cells/board.ts';
import { evolve } from '../../life/evolve/evolve.ts';
import { canFastForward } from '../../life/evolve/stepper.ts';
import { rowsOf } from '../../life/table.ts';
import { Button } from '../../page/panels/buttons.tsx';
import { thumbnail } from '../../view/sprites/thumbnail.ts';
import { Card } from '../card.tsx';
import table from './gallery.tsv?raw';

const EXHIBITS = rowsOf(table).map(([name, rule, start, text]) => ({ name, rule, start, text }));

/** `start` is some cells as RLE, or else the density of a random board. */
function boardOf({ rule, start }: { rule: string; start: string }): Snapshot {
  const options: BoardOptions = start.endsWith('!')
    ? { pattern: parsePattern(`x = 4, y = 4, rule = ${rule}\n${start}`) }
    : { rule, density: Number(start), seed: 1 };
  return openingBoard(options, defaultSettings());
}

/** A picture of each board a little way on, when it has more to show. */
const PICTURES = EXHIBITS.map((exhibit) => {
  const board = boardOf(exhibit);
  const pattern = boardToPattern(board.cells, board);
  return thumbnail((canFastForward() ? evolve(pattern, 24) : pattern).cellSet);
});

/** Rules to try, each with a board that shows it off. */
export function Gallery({ choose }: { choose: (board: Snapshot, name: string) => void }): JSX.Element {
  return (
    <div class="lf-library">
      <section>
        <h3>Or try one of these</h3>
        <div>
          {EXHIBITS.map((exhibit, i) => (
            <Button key={exhibit.name} onPress={() => choose(boardOf(exhibit), exhibit.name)}>
              <Card
                image={PICTURES[i]}
                title={exhibit.name}
                subtitle={exhibit.rule.replace(/:[PT].*/, '')}
                text={exhibit.text}
              />
            </Button>
          ))}
        </div>
      </section>
    </div>
  );
}
