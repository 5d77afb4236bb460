import { startGame } from 'lifefield';
import { bee } from './game.ts';

startGame(bee, {
  title: 'My game',
  theme: { background: '#1d2b1f', accent: '#ffc928', board: '#f3f8e4', grid: false },
  show: ['play', 'restart', 'share', 'mute', 'help'],
});
