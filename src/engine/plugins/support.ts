// What only a board with plugins needs. The library always has it, and our site loads it with the first game.
import { EXACT_MATH } from '../../life/numbers/exact-math.ts';
import { supplyMath } from '../../ecs/game-code.ts';
import { createGame } from './game.ts';
import { supplyGame } from './install.ts';

supplyGame(createGame);
supplyMath(EXACT_MATH);
