// Our site: the library's playfield, with the address, the shelf and the list of games.
import { startSite } from './site/site.ts';

void startSite();
