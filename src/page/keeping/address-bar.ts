import type { Simulation } from '../../engine/state/simulation.ts';
import { sameState, type Snapshot } from '../../engine/state/snapshot.ts';
import { isLink, readLink } from './links.ts';
import type { Work } from './tab-memory.ts';
import { ROOM_LINK } from './visit.ts';

/** The parameters that our own site keeps in the address. Those of any other page are left as they are. */
export type WriteParameters = (work: Work, hasLink: boolean) => string;

/**
 * The one place that writes the address. It has a link for as long as the state is exactly the one in that link,
 * or the game would write the same link of its own, as it does throughout a puzzle.
 */
export class AddressBar {
  /** Whether the address is to stay as it is, so that a reload tries its link again. */
  frozen = false;
  readonly #simulation: Simulation;
  readonly #name: string;
  readonly #parameters: WriteParameters;
  #link: { hash: string; snapshot: Snapshot; data: string | undefined } | undefined;

  /** The history's state holds the board under `name`. */
  constructor(simulation: Simulation, name: string, parameters: WriteParameters = () => location.search) {
    [this.#simulation, this.#name, this.#parameters] = [simulation, name, parameters];
  }

  setLink(hash: string, snapshot: Snapshot): void {
    this.#link = { hash, snapshot, data: readLink(hash).data && ownLinkOf(this.#simulation.copy(snapshot)) };
  }

  /** The page's address with a link, or with none. */
  addressOf(work: Work, hash?: string): string {
    const search = this.#parameters(work, hash !== undefined);
    return Object.assign(new URL(location.href), {
      search,
      hash: hash ?? (isLink(location.hash) ? '' : location.hash),
    }).href;
  }

  /** Brings the address up to date. The history entry also remembers the board, for a reload, Back and Forward. */
  update(work: Work): void {
    if (this.frozen) return;
    const link = this.#link;
    const holds =
      link &&
      !location.hash.startsWith(ROOM_LINK) &&
      (link.data
        ? link.data === ownLinkOf(this.#simulation)
        : link.snapshot.generation === this.#simulation.world.generation &&
          sameState(link.snapshot, this.#simulation.snapshot()));
    const address = this.addressOf(work, holds ? link.hash : undefined);
    if (address !== location.href || history.state?.[this.#name] !== work.key)
      history.replaceState({ ...history.state, [this.#name]: work.key }, '', address);
  }
}

/** The data of a game's own link, as JSON. There is none while the game refuses to give one. */
function ownLinkOf({ registry }: Simulation): string | undefined {
  try {
    return JSON.stringify(registry.link?.write());
  } catch {
    return undefined;
  }
}
