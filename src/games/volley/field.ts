export const [WIDTH, HEIGHT, GOALS, SECONDS] = [36, 28, 10, 60];
/** How far from their goal a player may stand. */
export const [BACK, FRONT] = [1, 10];
export const [FULL_CHARGE, CHARGE_A_GENERATION, LAUNCH_COST, BLOCK_COST] = [8, 1 / 16, 4, 1];
/** In generations: how long a block lasts, and how long a wreck does. */
export const [LIFESPAN, FADING] = [90, 30];
export const SEATS = ['Red', 'Blue'];
export const NEW_PLAYER = { actor: 0, depth: 4, goals: 0, charge: 0, loadedAt: 0, dazedUntil: 0 };

export type Player = typeof NEW_PLAYER;

/** A depth is a distance from a seat's own goal. Both seats reckon in depths, so the two sides are exact mirrors. */
export const columnAt = (seat: number, depth: number): number => (seat === 0 ? depth : WIDTH - 1 - depth);
