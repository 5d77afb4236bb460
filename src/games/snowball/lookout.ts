// Shows what is out of view. That depends on the window, so it is only drawn, and is no part of the state.
import type { Game, Look } from 'lifefield';
import { areAligned } from './aim.ts';
import arrowSprite from './art/arrow.svg';
import mapSprite from './art/map.svg';
import { allCreatures, CABIN, SIDE, type Point } from './field.ts';
import type { Player } from './player.ts';

/** Attackers that are less than this many radians apart share an arrow. */
const ARROW_SPACING = 0.4;
/** The room for the Pause button above the map: a share of the view's shorter side, and at least some pixels. */
const ABOVE_MAP = { share: 0.1, pixels: 64 };

export function addLookout(game: Game, player: Player, isAttacker: (creature: number) => boolean): void {
  const { world } = game;
  const { x, y } = world.components.Position;
  const creatures = game.derive(() =>
    allCreatures(world).map((cell) => ({ x: x[cell], y: y[cell], attacks: isAttacker(cell) })),
  );
  game.preload(arrowSprite, mapSprite);
  const isUnderWay = (): boolean => world.tick > 0 && game.environment.result === null;

  game.onDraw(function drawMap(draw, { left, top, right, bottom, cellSize }) {
    if (!isUnderWay()) return;
    const shorter = Math.min(right - left, bottom - top);
    const unit = (0.22 * shorter) / SIDE;
    const above = Math.max(ABOVE_MAP.share * shorter, ABOVE_MAP.pixels / cellSize);
    const corner = { x: right - 11 / cellSize - SIDE * unit, y: top + above };
    const put = (look: Look, at: Point): void => draw(look, corner.x + at.x * unit, corner.y + at.y * unit);
    const dot = (at: Point, side: number, tint: number): void =>
      put({ shape: 'circle', scale: side * unit, tint }, at);
    put({ sprite: mapSprite, scale: (SIDE + 4) * unit }, CABIN);
    for (const creature of creatures()) dot(creature, 2.2, creature.attacks ? 0xff8073 : 0x7f9cc6);
    dot(CABIN, 7, 0xffd873);
    dot(player.place(), 4.5, 0xffffff);
  });

  game.onDraw(function drawArrows(draw, { left, top, right, bottom }) {
    if (!isUnderWay()) return;
    const middle = { x: (left + right) / 2, y: (top + bottom) / 2 };
    const unseen = creatures()
      .filter((at) => at.attacks && (at.x < left || at.x > right || at.y < top || at.y > bottom))
      .map((at) => ({ x: at.x - middle.x, y: at.y - middle.y }));
    for (const way of grouped(unseen)) {
      // The arrows stand on an oval, which keeps clear of what is in the view's corners.
      const share = 1 / Math.hypot(way.x / (0.44 * (right - left)), way.y / (0.3 * (bottom - top)));
      const angle = (Math.atan2(way.y, way.x) * 180) / Math.PI;
      draw({ sprite: arrowSprite, scale: 2, angle }, middle.x + way.x * share, middle.y + way.y * share);
    }
  });
}

/** Adds up the directions that are nearly the same. */
function grouped(ways: Point[]): Point[] {
  const sums: Point[] = [];
  for (const way of ways) {
    const sum = sums.find((other) => areAligned(other, way, ARROW_SPACING));
    if (sum) Object.assign(sum, { x: sum.x + way.x, y: sum.y + way.y });
    else sums.push(way);
  }
  return sums;
}
