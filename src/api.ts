// The public names that all three entries share. Each one is a promise: see docs/api.md.
export { checkGame } from './devtools/check-game.ts';
export { spawn } from './ecs/actors.ts';
export type { Phase, System } from './ecs/advance.ts';
export { cellsInOrder, entityAt, neighborsOf, setNext, setOccupied, stamp } from './ecs/cells.ts';
export type { Column } from './ecs/components.ts';
export { explainCell } from './view/explain-cell.ts';
export { countNeighbors } from './ecs/systems/count-neighbors.ts';
export type { World } from './ecs/world.ts';
export type { Edges } from './life/rules/grid.ts';
export { formatPattern, type PatternFormat } from './formats/format-pattern.ts';
export { parsePattern } from './formats/parse-pattern.ts';
export type { Bounds } from './life/cells/cell-set.ts';
export type { Pattern } from './life/cells/pattern.ts';
export { evolve } from './life/evolve/evolve.ts';
export { identify, type Identity } from './life/identify/identify.ts';
export { Cell } from './interfaces/cell.ts';
export type { BoardOptions, RunOptions } from './interfaces/environment.ts';
export type { GameOptions, Theme } from './session/game-options.ts';
export type { Part } from './interfaces/parts.ts';
export { EnvironmentDriver } from './session/driver.ts';
export { Environment, type EnvironmentOptions } from './engine/environment.ts';
export { IllegalMove } from './interfaces/errors.ts';
export type { Control, GameCommand, Question } from './interfaces/controls.ts';
export type { BoardLook, Camera, Look, Looks, View } from './interfaces/looks.ts';
export type {
  ActorFields,
  Automaton,
  Bot,
  FieldTypes,
  Game,
  Link,
  Note,
  Plugin,
  SavedState,
} from './interfaces/plugin.ts';
