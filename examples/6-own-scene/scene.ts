// A board in a Phaser scene of your own. The scene has the clock and the input, and `addBoard` only draws.
import { addBoard, Environment, parsePattern, stamp } from 'lifefield/phaser';
import Phaser from 'phaser';

const CELL_SIZE = 24;
const GLIDER = parsePattern('bo$2bo$3o!');

class Aquarium extends Phaser.Scene {
  create(): void {
    const environment = new Environment({ width: 24, height: 16, edges: 'wrap', density: 0 });
    stamp(environment.world, GLIDER, 2, 2);

    this.add.rectangle(32, 64, 24 * CELL_SIZE, 16 * CELL_SIZE, 0xe6f7ff).setOrigin(0);
    this.add.text(32, 24, 'Click to add a glider.', { fontFamily: 'sans-serif', fontSize: 22 });
    const board = addBoard(this, environment, { x: 32, y: 64, cellSize: CELL_SIZE });

    this.time.addEvent({ delay: 200, loop: true, callback: () => environment.act() });
    this.input.on('pointerdown', ({ x, y }: Phaser.Input.Pointer) => {
      const [column, row] = [x - board.x, y - board.y].map((pixels) => Math.floor(pixels / CELL_SIZE));
      stamp(environment.world, GLIDER, column - 1, row - 1);
    });
  }
}

export const game = new Phaser.Game({
  backgroundColor: '#241b35',
  scale: { width: 640, height: 480, mode: Phaser.Scale.FIT, autoCenter: Phaser.Scale.CENTER_BOTH },
  scene: Aquarium,
});
