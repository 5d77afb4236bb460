import type { Environment } from '../../interfaces/environment.ts';
import type { Plugin } from '../../interfaces/plugin.ts';
import type { Records } from '../../data/records.ts';
import type { Provenance } from '../state/snapshot.ts';
import type { Stage } from '../state/stage.ts';
import type { Effects } from './effects.ts';
import type { Guards } from './guard.ts';

/** The part of a simulation that its plugins' declarations use. */
export interface Owner {
  readonly plugins: readonly Plugin<unknown>[];
  readonly environment: Environment;
  readonly records: Records;
  readonly effects: Effects;
  readonly provenance: Provenance;
  readonly revision: number;
  readonly inPlugin: boolean;
}

/** What one plugin's declarations are made with, for one world. */
export interface Setup {
  readonly simulation: Owner;
  readonly stage: Stage;
  readonly plugin: Plugin<unknown>;
  readonly guards: Guards;
  /** Throws if a name or a key is taken already. */
  readonly claim: (what: string) => void;
}
