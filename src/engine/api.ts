// The public names, the same in both entries. Each one is a promise: see docs/api.md.
export { spawn } from '../ecs/actors.ts';
export { cellsInOrder, entityAt, neighborsOf, setNext, setOccupied } from '../ecs/cells.ts';
export { countNeighbors } from '../ecs/systems/count-neighbors.ts';
export type { World } from '../ecs/world.ts';
export { formatPattern } from '../formats/format-pattern.ts';
export { parsePattern } from '../formats/parse-pattern.ts';
export { evolve } from '../life/evolve/evolve.ts';
export { identify } from '../life/identify/identify.ts';
export type { Pattern } from '../life/cells/pattern.ts';
export { Cell } from './cell.ts';
export { EnvironmentDriver } from './driver.ts';
export { Environment, type EnvironmentOptions } from './environment.ts';
export { IllegalMove } from './errors.ts';
export type { Game, Look, Plugin } from './plugins/plugin.ts';
