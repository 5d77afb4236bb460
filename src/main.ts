// The app: the library's playfield, with the address, the autosave and the list of games.
import { startApp } from './app/app.ts';

void startApp();
