import type { Hold, Steering } from '../../interfaces/input.ts';

/** How the player holds the keys, sticks and pointer. It is no part of a save. */
export class Controls {
  /** Those that are not at rest. Each change makes a new list, so a recording can keep this one. */
  all: readonly Hold[] = [];

  set(input: Steering): void {
    const { kind, name = '', x = 0, y = 0, down = x !== 0 || y !== 0 }: Steering & Partial<Hold> = input;
    const old = this.read(kind, name);
    if (old?.down ? down && old.x === x && old.y === y : !down) return;
    const fresh = old?.fresh ?? kind !== 'pointer';
    const now = down ? { kind, name, x, y, down, fresh } : old && fresh && { ...old, down };
    this.all = this.all.filter((hold) => hold !== old).concat(now || []);
  }

  read(kind: Hold['kind'], name = ''): Hold | undefined {
    return this.all.find((hold) => hold.kind === kind && hold.name === name);
  }

  forgetTaps(): void {
    if (this.all.some(({ fresh }) => fresh))
      this.all = this.all
        .filter(({ down }) => down)
        .map((hold) => (hold.fresh ? { ...hold, fresh: false } : hold));
  }
}
