import type { Game } from 'lifefield';
import { allCreatures, MIDDLE, SIDE } from './field.ts';
import type { Player } from './player.ts';

/** The whole field, small, in a corner of the view. */
export function addMap(game: Game, player: Player): void {
  const { world } = game;
  const { Position } = world.components;
  const creatures = game.derive(() => allCreatures(world));
  game.onScene((scene) => {
    const map = scene.add.graphics().setDepth(10);
    function draw(): void {
      const { width, height } = scene.scale;
      const scale = (0.26 * Math.min(width, height)) / SIDE;
      const dot = (x: number, y: number, side: number): unknown =>
        map.fillRect(x + (1 - side) / 2, y + (1 - side) / 2, side, side);
      map.clear().setScale(scale);
      map.setPosition(width - (SIDE + 4) * scale, 4 * scale);
      map.fillStyle(0x101c36, 0.72).fillRoundedRect(-1, -1, SIDE + 2, SIDE + 2, 4);
      map.fillStyle(0x6ff5d5);
      for (const cell of creatures()) dot(Position.x[cell], Position.y[cell], 1.6);
      map.fillStyle(0xffd873);
      dot(MIDDLE, MIDDLE, 5);
      map.fillStyle(0xff6b5e);
      dot(player.place().x, player.place().y, 3);
    }
    scene.events.on('postupdate', draw);
    return () => {
      scene.events.off('postupdate', draw);
      map.destroy();
    };
  });
}
