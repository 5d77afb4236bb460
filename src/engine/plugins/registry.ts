import type { PluginSystems } from '../../ecs/advance.ts';
import type { Control, GameCommand, Stick } from '../../interfaces/controls.ts';
import type { Sound } from '../../interfaces/effects.ts';
import type { BoardLook, Drawing, Looks } from '../../interfaces/looks.ts';
import type { Part } from '../../interfaces/parts.ts';
import type { Bot, Game, Link, Note, Plugin } from '../../interfaces/plugin.ts';
import type { Pattern } from '../../life/cells/pattern.ts';

export type LookOf = (entity: number) => Looks | undefined;

type WithKeys<T> = T & { readonly keys: readonly string[] };

/** What the plugins declare for one world, while their `setup` is running. */
export class OpenRegistry {
  systems: PluginSystems = { reset: [], tick: [], before: [], resolve: [], after: [], judge: [] };

  commands: WithKeys<GameCommand>[] = [];
  heldKeys: WithKeys<Control>[] = [];
  sticks: Stick[] = [];
  clickHandlers: { handle: (cell: number) => void; choice: boolean }[] = [];
  paintHandlers: ((cell: number) => void)[] = [];
  seats: { names: string[]; turn?: () => number } = { names: [] };
  bots: Bot[] = [];
  link?: Link;

  /** The name and look of each state of a plugin's own rule, if it gave them. */
  states: { name: string; look: Looks | undefined }[] = [];
  /** By the component of each kind of actor. */
  actorLooks = new Map<object, LookOf>();
  creatureLooks: LookOf[] = [];
  layers: Record<'under' | 'over', LookOf[]> = { under: [], over: [] };
  drawings: Drawing[] = [];
  statusLines: { label: string; value: () => string | number | undefined }[] = [];
  notes: (() => Note | undefined)[] = [];
  hidden: Part[] = [];
  help: string[] = [];
  sceneHooks: Parameters<Game['onScene']>[0][] = [];
  boardLook: BoardLook = {};
  ghost?: () => Pattern | undefined;
  follow?: { target: Parameters<Game['follow']>[0]; cellsAcross?: (aspect: number) => number };
  /** The sprites that are known so far, each with the name of its plugin. */
  sprites = new Map<string, string>();
  sounds: Sound[] = [];
  hasSound = false;

  waits = false;
  turnBased = false;
  locked = false;
  /** What each plugin's `setup` returned. */
  apis = new Map<Plugin<unknown>, unknown>();
}

/** All that the plugins declared for one world. Once `setup` is over, it never changes. */
export type Registry = { readonly [Part in keyof OpenRegistry]: Frozen<OpenRegistry[Part]> };

type Frozen<T> = T extends () => unknown ? T : Readonly<T>;

export function freezeRegistry(registry: OpenRegistry): void {
  const { systems, layers } = registry;
  for (const part of [registry, systems, layers].flatMap(Object.values)) Object.freeze(part);
  Object.freeze(registry);
}
