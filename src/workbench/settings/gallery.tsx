import type { JSX } from 'preact';
import { defaultSettings } from '../../engine/state/options.ts';
import { boardToPattern, openingBoard } from '../../engine/state/placement.ts';
import type { Snapshot } from '../../engine/state/snapshot.ts';
import { parsePattern } from '../../formats/parse-pattern.ts';
import type { BoardOptions } from '../../interfaces/environment.ts';
import { evolve } from '../../life/evolve/evolve.ts';
import { canFastForward } from '../../life/evolve/stepper.ts';
import { Button } from '../../page/panels/buttons.tsx';
import { thumbnail } from '../../view/sprites/thumbnail.ts';
import { Card } from '../card.tsx';

interface Exhibit {
  readonly name: string;
  readonly rule: string;
  readonly text: string;
  /** The density of a random board, or else some cells as RLE. */
  readonly start: number | string;
}

const EXHIBITS: readonly Exhibit[] = [
  {
    name: 'HighLife',
    rule: 'B36/S23:T48',
    start: '2b3o$bo2bo$o3bo$o2bo$3o!',
    text: 'Six neighbors give a birth too, and a small shape copies itself.',
  },
  {
    name: 'Day & Night',
    rule: 'B3678/S34678:T48',
    start: 0.5,
    text: 'Holes in a crowd behave just as creatures in the open do.',
  },
  {
    name: 'Seeds',
    rule: 'B2/S:T48',
    start: '2o2$bo!',
    text: 'Nobody survives, yet three creatures fill the board.',
  },
  {
    name: 'Maze',
    rule: 'B3/S12345:P48',
    start: 'b2o$2o$bo$3bo$2b3o!',
    text: 'A few creatures grow into winding walls.',
  },
  {
    name: 'Replicator',
    rule: 'B1357/S1357:T48',
    start: '3o$o$2o$o!',
    text: 'Any shape makes eight copies of itself.',
  },
  {
    name: 'tlife',
    rule: 'B3/S2-i34q:T48',
    start: 0.3,
    text: 'The shape of the neighbors matters, and a T of four flies.',
  },
  {
    name: 'Hexagonal Life',
    rule: 'B2/S34H:T48',
    start: 0.25,
    text: 'With six neighbors each, a soup ends in small spinners.',
  },
  {
    name: 'Diamonds',
    rule: 'B1/S01234V:P47',
    start: 'o!',
    text: 'With four neighbors each, one creature grows into lace.',
  },
  {
    name: 'Brian’s Brain',
    rule: '/2/3:T48',
    start: 0.2,
    text: 'Every creature fires once and then rests, so all is in flight.',
  },
  {
    name: 'Star Wars',
    rule: '345/2/4:T48',
    start: 0.35,
    text: 'Stations stand firm, and ships stream out between them.',
  },
  {
    name: 'Fireworks',
    rule: '2/13/21:T64',
    start: 0.02,
    text: 'Dying takes nineteen generations, so each spark leaves a glow.',
  },
  {
    name: 'Life on a Klein bottle',
    rule: 'B3/S23:K24*,16',
    start: 'bo$2bo$3o!',
    text: 'A glider that leaves by the bottom comes back mirrored.',
  },
];

function boardOf({ rule, start }: Exhibit): Snapshot {
  const options: BoardOptions =
    typeof start === 'number'
      ? { rule, density: start, seed: 1 }
      : { pattern: parsePattern(`x = 4, y = 4, rule = ${rule}\n${start}`) };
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
