// The public entry in a page under a dev server. It adds what only a game's maker needs, which no build ships.
import { checkFields } from './devtools/check-looks.ts';
import { supplyLookCheck } from './interfaces/looks.ts';

export * from './browser.ts';

supplyLookCheck(checkFields);
