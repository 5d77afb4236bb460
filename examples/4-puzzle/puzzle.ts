// A puzzle: Life holds still while you aim stamps with a ghost, and a Go button sets it running.
import { entityAt, IllegalMove, parsePattern, stamp, type Pattern, type Plugin } from 'lifefield';

const SQUARE = `<svg xmlns="http://www.w3.org/2000/svg" width="100" height="100" viewBox="0 0 100 100">
  <rect width="100" height="100" fill="#fff"/>
</svg>`;
const GLIDER = parsePattern('bo$2bo$3o!');
const BLOCK = parsePattern('2o$2o!');
/** The top-left cell of each block. */
const TARGETS = [
  { x: 11, y: 14 },
  { x: 19, y: 12 },
];
/** Gliders must start within this many rows of the top. */
const LAUNCH_ROWS = 6;
const LAST_GENERATION = 60;

export const puzzle: Plugin<{ state: { gliders: number; running: boolean }; blocksLeft(): number }> = {
  name: 'puzzle',
  board: { width: 30, height: 20, edges: 'dead', density: 0 },
  setup(game) {
    const { world } = game;
    const { Position, Occupied } = world.components;
    const state = game.addResource('state', { gliders: 2, turns: 0, running: false });
    const canPlace = (): boolean => !state.running && state.gliders > 0;
    const glider = (): Pattern => GLIDER.turned(state.turns);

    function anyCreatureIn(left: number, top: number, size: number): boolean {
      for (let i = 0; i < size * size; i++) {
        const cell = entityAt(world, left + (i % size), top + Math.floor(i / size));
        if (cell !== undefined && Occupied[cell]) return true;
      }
      return false;
    }

    function blocksLeft(): number {
      return TARGETS.filter(({ x, y }) => anyCreatureIn(x, y, 2)).length;
    }

    game.addSystem('reset', () => {
      for (const { x, y } of TARGETS) stamp(world, BLOCK, x, y);
    });

    game.onClick((cell) => {
      const [x, y] = [Position.x[cell], Position.y[cell]];
      if (state.running) throw new IllegalMove('Life is already running.');
      if (state.gliders === 0) throw new IllegalMove('There are no gliders left. Press Go, or undo.');
      if (y + 3 > LAUNCH_ROWS || x + 3 > world.width) throw new IllegalMove('Keep it inside the blue band.');
      if (anyCreatureIn(x, y, 3)) throw new IllegalMove('Another glider is in the way.');
      stamp(world, glider(), x, y);
      state.gliders--;
    });

    game.addCommand({
      name: 'turn',
      label: 'Turn',
      keys: ['T'],
      choice: true,
      enabled: canPlace,
      run() {
        state.turns = (state.turns + 1) % 4;
      },
    });

    game.addCommand({
      name: 'go',
      label: 'Go',
      keys: ['G'],
      enabled: () => !state.running,
      run() {
        state.running = true;
        game.setSpeed(12);
      },
    });

    game.addSystem('judge', () => {
      if (blocksLeft() === 0) game.end(`You won in ${world.generation} generations!`);
      else if (world.generation >= LAST_GENERATION) game.end('You lost: a block is still standing.');
    });

    game.addLayer('under', (cell) => {
      const [x, y] = [Position.x[cell], Position.y[cell]];
      if (y < LAUNCH_ROWS) return { sprite: SQUARE, tint: 0x3388ff, alpha: 0.25 };
      const isTarget = TARGETS.some((at) => x >= at.x && x < at.x + 2 && y >= at.y && y < at.y + 2);
      return isTarget ? { sprite: SQUARE, tint: 0xff4444, alpha: 0.6 } : undefined;
    });
    game.showGhost(() => (canPlace() ? glider() : undefined));
    game.addStatus('Gliders', () => state.gliders);
    game.addStatus('Blocks', blocksLeft);
    game.addStatus('Generations left', () => LAST_GENERATION - world.generation);
    game.addHelp('Place your gliders in the blue band, and press Go. Clear both red squares to win.');
    game.setSpeed(0);
    game.lockBoard();
    return { state, blocksLeft };
  },
};
