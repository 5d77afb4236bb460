import type { Steering } from '../../interfaces/input.ts';

type Of<Kind> = Extract<Steering, { kind: Kind }>;

/** How the player holds the keys, sticks and pointer. It is no part of a save. */
export class Controls {
  /** The latest input of each control that is not at rest. */
  readonly held = new Map<string, Steering>();
  /** Those that have left their rest since the last tick or generation. A tap counts for one, however short. */
  readonly fresh = new Map<string, Steering>();

  set(input: Steering): void {
    const id = 'name' in input ? `${input.kind} ${input.name}` : input.kind;
    if ('down' in input ? !input.down : input.x === 0 && input.y === 0) return void this.held.delete(id);
    if (!this.held.has(id) && input.kind !== 'pointer') this.fresh.set(id, input);
    this.held.set(id, input);
  }

  /** What a game's systems read of a control, or nothing if it is at rest. */
  read<Kind extends Steering['kind']>(kind: Kind, name?: string): Of<Kind> | undefined {
    const id = name === undefined ? kind : `${kind} ${name}`;
    return (this.held.get(id) ?? this.fresh.get(id)) as Of<Kind> | undefined;
  }

  wasPressed(key: string): boolean {
    return this.fresh.has(`key ${key}`);
  }

  /** A key that is held while one level gives way to another is still held. */
  takeHeld(other: Controls): void {
    for (const [id, input] of other.held) this.held.set(id, input);
  }

  forgetTaps(): void {
    this.fresh.clear();
  }
}
