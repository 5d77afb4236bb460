// What our site loads with its first game, since plain Life has no need of it.
import '../engine/plugins/support.ts';
import '../replay/support.ts';
import { keepReplays } from '../page/keeping/with-replays.ts';

export { GAME_PARTS } from '../page/game-parts.tsx';

keepReplays();
