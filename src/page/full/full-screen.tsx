// The full layout, as a feature of a page. This file makes its parts and joins them.
import { inGroup, type Row } from '../../session/commands.ts';
import type { Feature, Page } from '../page.ts';
import styles from '../styles/game.css?inline';
import { Curtain } from './curtain.ts';
import { FullLayout } from './layout.tsx';

/** Has the board fill the page, with the game's statuses and cards over it. `art` is for the title card. */
export function fullScreen(page: Page, art?: string): Feature {
  const curtain = new Curtain(page);
  if (art) curtain.lower();
  return {
    layout: (needs) => <FullLayout {...needs} curtain={curtain} art={art} />,
    styles,
    commands: inGroup('', [pauseCommand(page, curtain)]),
    frame: () => curtain.frame(),
    changed: (change) => curtain.changed(change),
  };
}

function pauseCommand({ runner, cursor, commands }: Page, curtain: Curtain): Row {
  const [play] = commands.named('play');
  const onlyPauses = play !== undefined && !curtain.hasToolbar;
  // P is the key of Play where that has it, and nobody's where Play is left out.
  const hasP = play ? !play.keys.includes('P') : !runner.simulation.can.runClock;
  return {
    name: 'pause',
    label: onlyPauses ? 'Pause' : 'Game menu',
    icon: onlyPauses ? 'pause' : 'menu',
    keys: hasP ? ['Escape', 'P'] : ['Escape'],
    applies() {
      // Escape puts these away first.
      const { ghost, selection } = cursor.tools?.marks ?? {};
      const isBusy = ghost || selection || cursor.cell || runner.jobs.progress;
      return curtain.card ? curtain.card === 'pause' : !isBusy;
    },
    run: () => (curtain.card ? curtain.raise() : curtain.lower()),
  };
}
