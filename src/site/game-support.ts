// What our site loads with its first game, since plain Life has no need of it.
import '../engine/plugins/support.ts';
import '../replay/support.ts';
import { keepReplays } from '../page/keeping/with-replays.ts';

export { listenForGame } from '../page/input/for-games.ts';
export { GAME_LAYOUT } from '../page/panels/game-layout.tsx';

keepReplays();
