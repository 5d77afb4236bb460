import { startGame } from 'lifefield';
import art from './bee.svg';
import { bee } from './game.ts';

startGame(bee, {
  title: 'My game',
  art,
  theme: { background: '#1d2b1f', accent: '#ffc928', board: '#f3f8e4', grid: false },
  show: ['play', 'restart', 'share', 'mute', 'help'],
});
