import type { PluginSystems } from '../../ecs/advance.ts';
import type { Column } from '../../ecs/components.ts';
import type { Bot, Control, Game, GameCommand, Look, Plugin } from './plugin.ts';

export type LookOf = (entity: number) => Look | undefined;

export interface ActorKind {
  readonly component: Record<string, Column>;
  readonly look: LookOf;
}

export interface Resource {
  /** The name of the plugin that declared it. */
  readonly plugin: string;
  readonly value: object;
  /** Its first value, as JSON. */
  readonly initial: string;
  readonly outlastsDeal: boolean;
}

export interface HeldKey extends Control {
  readonly keys: readonly string[];
  held: boolean;
  /** Pressed since the last generation, even if it has been let go. */
  tapped: boolean;
}

/** All that the plugins declared for one world. */
export class Declarations {
  readonly systems: PluginSystems = { reset: [], before: [], resolve: [], after: [] };
  readonly cellComponents = new Map<string, Column>();
  readonly actorKinds = new Map<string, ActorKind>();
  readonly resources = new Map<string, Resource>();

  readonly commands: (GameCommand & { readonly keys: readonly string[] })[] = [];
  readonly heldKeys: HeldKey[] = [];
  readonly clickHandlers: ((cell: number) => void)[] = [];
  readonly bots: Bot[] = [];

  readonly creatureLooks: LookOf[] = [];
  readonly layers: Record<'under' | 'over', LookOf[]> = { under: [], over: [] };
  readonly statusLines: { label: string; value: () => string | number | undefined }[] = [];
  readonly help: string[] = [];
  readonly sceneHooks: Parameters<Game['onScene']>[0][] = [];

  /** What each plugin's `setup` returned. */
  readonly apis = new Map<Plugin<unknown>, unknown>();

  /** Whether a click only prepares a move. */
  clickIsChoice = false;
  turnBased = false;
  locked = false;
  speed: number | undefined;
  /** Set by `game.end`. */
  result: string | null = null;

  /** Whether a generation is more than the rule. Only the ECS may then advance the board. */
  get changesGenerations(): boolean {
    const { before, resolve, after } = this.systems;
    return before.length + resolve.length + after.length > 0;
  }
}
