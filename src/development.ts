// The public entry in a page under a dev server. It adds what only a game's maker needs, which no build ships.
import { checkFields } from './devtools/check-looks.ts';
import { attachLoop } from './devtools/loop/attach.tsx';
import { reopen } from './devtools/loop/place.ts';
import { timeSystems } from './devtools/inspector/timing.ts';
import { supplyLookCheck } from './interfaces/looks.ts';
import { development } from './page/development.ts';

export * from './browser.ts';

supplyLookCheck(checkFields);
timeSystems();
Object.assign(development, { attach: attachLoop, reopen });
