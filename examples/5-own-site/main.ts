// A game as its own site. Any plugin will do: this one is our Catcher, under another name.
import { startGame } from 'lifefield';
import catcher from '../../src/games/catcher/index.ts';

startGame(catcher, {
  title: 'Moth Hunt',
  theme: {
    background: '#2b1d12',
    text: '#fbeedb',
    accent: '#ff9f43',
    board: '#fff4e0',
    grid: '#ecd9b8',
    font: 'Georgia, serif',
  },
  // Nothing else has a button or a key: no drawing, no downloads and no change of speed.
  show: ['play', 'restart', 'share', 'help'],
});
