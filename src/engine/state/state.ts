import type { Image } from '../../data/image.ts';
import { Records } from '../../data/records.ts';
import type { Store } from '../../data/store.ts';
import { expose } from '../../ecs/direct-writes.ts';
import { asGame } from '../../ecs/game-code.ts';
import { cleanWorld, settleWorld } from '../../ecs/settle.ts';
import { useRule } from '../../ecs/states.ts';
import type { World } from '../../ecs/world.ts';
import type { Environment } from '../../interfaces/environment.ts';
import type { Plugin } from '../../interfaces/plugin.ts';
import type { Board } from '../../life/cells/board.ts';
import { parseRule } from '../../life/rules/parse-rule.ts';
import { capabilitiesOf, type Capabilities } from '../plugins/capabilities.ts';
import { Effects } from '../plugins/effects.ts';
import { install } from '../plugins/install.ts';
import type { PlayState } from '../plugins/play-state.ts';
import type { Registry } from '../plugins/registry.ts';
import type { Owner } from '../plugins/setup.ts';
import { plainShape, type BoardSettings } from './options.ts';
import { onEntities } from './placement.ts';
import { untouched, type Provenance, type Snapshot } from './snapshot.ts';
import { applySnapshot, capture, hasShape, Stage } from './stage.ts';

/** All that an environment holds, which changes whole or not at all. `Simulation` adds the ways in which it changes. */
export class State implements Owner {
  readonly plugins: readonly Plugin<unknown>[];
  /** Its public face, which plugins are given. */
  readonly environment: Environment;
  readonly records = new Records();
  readonly effects = new Effects();
  #stage = new Stage(plainShape('dead', 0, 0));
  provenance: Provenance = { seed: 0, density: 0, ...untouched() };
  /** What the open transaction would go back to. */
  #before: Snapshot | undefined;
  /** Above 0 while a plugin's code runs. */
  #pluginDepth = 0;
  /** Counts the changes that the world's revision would miss, such as those to a plugin's own state. */
  #changes = 0;
  /** After a change that was taken back, the revision stays what it was until the next. */
  #unchanged = { count: 0, revision: 0 };
  /** Whether a state has been restored since watchers were last told of changes. */
  #restored = false;

  /** It has an empty board of no size until `begin` or `restore`. */
  constructor(plugins: readonly Plugin<unknown>[], environment: Environment) {
    this.plugins = plugins;
    this.environment = environment;
  }

  get world(): World {
    return this.#stage.world;
  }

  get registry(): Registry {
    return this.#stage.registry;
  }

  get resources(): Store {
    return this.#stage.resources;
  }

  get play(): PlayState {
    return this.#stage.play;
  }

  get can(): Capabilities {
    return this.#stage.can;
  }

  get board(): Board {
    return this.#stage.board;
  }

  get isGame(): boolean {
    return this.plugins.length > 0;
  }

  /** Whether the board may do without entities, since nobody holds them. */
  get mayBeVast(): boolean {
    return !this.isGame && !this.world.exposed;
  }

  /** Whether a plugin's code is changing the state at this moment. */
  get inPlugin(): boolean {
    return this.#pluginDepth > 0;
  }

  /** Grows whenever anything may have changed. */
  get revision(): number {
    const count = this.world.revision + this.#changes;
    return count === this.#unchanged.count ? this.#unchanged.revision : count;
  }

  snapshot(): Snapshot {
    return this.#capture().state;
  }

  /** Runs `action` whole or not at all, and returns the state from before it. */
  transact(action: () => void): Snapshot {
    const enclosing = this.#before;
    if (enclosing) {
      action();
      return enclosing;
    }
    const [stage, provenance] = [this.#stage, this.provenance];
    const { state: before, records } = this.#capture();
    const [revision, effects, derived] = [this.revision, this.effects.waiting.length, [...stage.derived]];
    this.#before = before;
    try {
      this.thenTellWatchers(action);
      return before;
    } catch (error) {
      [this.#stage, this.provenance] = [stage, provenance];
      this.thenTellWatchers(() => {
        this.records.restore(records);
        this.#apply(before);
      });
      for (const [key, kept] of derived) stage.derived.set(key, kept);
      this.effects.waiting.length = effects;
      this.#unchanged = { count: this.world.revision + this.#changes, revision };
      throw error;
    } finally {
      this.#before = undefined;
    }
  }

  /** Takes on a state. One of another shape gets a new world, and the old one is kept until that is whole. */
  restore(given: Snapshot): void {
    const snapshot = this.mayBeVast ? given : onEntities(given);
    const { board, seed, density, edited, lastEdit, start, about } = snapshot;
    const write = (): void => {
      this.provenance = { board, seed, density, edited, lastEdit, start, about };
      if (hasShape(this.world, snapshot)) this.records.partFrom(this.resources);
      else this.#build(snapshot);
      this.#apply(snapshot);
    };
    // Only building runs a plugin's code, and so only that can fail.
    if (hasShape(this.world, snapshot)) this.thenTellWatchers(write);
    else this.transact(write);
  }

  #capture(): { state: Snapshot; records: Image } {
    settleWorld(this.world);
    const [records, resources] = this.records.partFrom(this.resources);
    return { state: capture(this.#stage, resources, this.provenance), records };
  }

  #apply(snapshot: Snapshot): void {
    applySnapshot(this.#stage, snapshot);
    this.#restored = true;
    this.#changes++;
  }

  /** Observers that are not the game's hear of a change once it is whole. They cannot alter a state that was restored. */
  protected thenTellWatchers(change: () => void): void {
    const { observers } = this.world;
    if (observers.holding) return change();
    [observers.holding, this.#restored] = [true, false];
    try {
      change();
      if (this.#restored && observers.hasNews) {
        const state = this.snapshot();
        observers.quietly(() => observers.tellNews());
        this.#apply(state);
        observers.takeNews();
      }
      while (observers.hasNews) observers.tellNews();
    } finally {
      observers.holding = false;
    }
  }

  /** Replaces the stage with an empty one of another shape, for which each plugin's `setup` runs again. */
  #build(settings: BoardSettings): void {
    const stage = new Stage(settings);
    useRule(stage.world, settings.rule);
    stage.world.revision = this.world.revision;
    if (!this.mayBeVast) expose(stage.world);
    stage.play.controls.all = this.play.controls.all;
    stage.play.controls.forgetTaps();
    // A plugin's `setup` may ask its environment about the new world, so that takes its place first.
    this.#stage = stage;
    this.runPlugin(() => install(this, stage));
    // A pattern may name a plugin's rule, and that plugin turn out to have none.
    if (!stage.world.ownRule && !settings.rule.table) parseRule(settings.rule.spelling);
    stage.can = capabilitiesOf(this.plugins, stage.registry, stage.world);
  }

  /** Runs code that calls a plugin. Afterward, its resources and records must still hold only what can be saved. */
  protected runPlugin(code: () => void): void {
    const enclosing = this.#before;
    // A plugin may catch an error and go on, so each call that it makes is a transaction of its own.
    this.#before = undefined;
    this.#pluginDepth++;
    try {
      if (this.isGame) asGame(this.world, code);
      else code();
    } finally {
      this.#pluginDepth--;
      this.#changes++;
      this.#before = enclosing;
    }
    if (this.inPlugin || !this.isGame) return;
    const [records, resources] = this.records.partFrom(this.resources);
    this.resources.check(resources);
    this.records.check(records);
    cleanWorld(this.world);
  }
}
