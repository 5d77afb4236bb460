import { defaultSettings, resolveOptions } from '../engine/state/options.ts';
import type { BoardOptions } from '../interfaces/environment.ts';
import { messageOf, refuse } from '../life/arguments.ts';
import type { Edges } from '../life/rules/grid.ts';
import { readLink, type Linked } from '../page/keeping/links.ts';

/** What an address asks for. A value that was bad is left out, and `problems` says why. */
export interface Address extends Linked {
  readonly board: BoardOptions;
  readonly pattern?: string;
  /** The name of the file that `lifefield play FILE` is serving. */
  readonly file?: string;
  readonly game?: string;
  readonly speed?: number;
  readonly paused?: boolean;
  readonly follow?: boolean;
  /** Whether a game with ticks is to be shown in the playfield, with all its tools. */
  readonly tools?: boolean;
  readonly problems: string[];
}

const BOARD_READERS: Record<string, (text: string) => BoardOptions> = {
  size(text) {
    const sides = text.split(/[x×]/i).map((side) => (side.trim() === '' ? NaN : Number(side)));
    if (sides.length > 2 || !sides.every((side) => Number.isInteger(side) && side > 0)) {
      refuse('size', text, 'whole numbers from 1 up, as in 20 or 40x30');
    }
    return { width: sides[0], height: sides.at(-1) };
  },
  edges: (text) => ({ edges: text.toLowerCase() as Edges }),
  rule: (rule) => ({ rule }),
  seed: (text) => ({ seed: numberFrom('seed', text) }),
  density: (text) => ({ density: numberFrom('density', text) }),
};

/** The parameters that choose a board. `speed`, `paused`, `follow`, `tools` and `game` do not. */
export const BOARD_PARAMETERS = [...Object.keys(BOARD_READERS), 'pattern', 'file'];

export function readAddress({ search, hash }: { search: string; hash: string }): Address {
  const parameters = new URLSearchParams(search);
  const problems: string[] = [];
  function read<T>(name: string, reader: (text: string) => T): T | undefined {
    const text = parameters.get(name);
    try {
      return text === null ? undefined : reader(text);
    } catch (error) {
      problems.push(messageOf(error));
      return undefined;
    }
  }

  const board: BoardOptions = {};
  for (const [name, reader] of Object.entries(BOARD_READERS)) {
    read(name, (text) => {
      const options = reader(text);
      resolveOptions({ ...board, ...options }, defaultSettings());
      Object.assign(board, options);
    });
  }
  return {
    board,
    pattern: read('pattern', String),
    file: read('file', String),
    game: read('game', String),
    speed: read('speed', readSpeed),
    paused: read('paused', (text) => readSwitch('paused', text)),
    follow: read('follow', (text) => readSwitch('follow', text)),
    tools: read('tools', (text) => readSwitch('tools', text)),
    ...readLink(hash),
    problems,
  };
}

function readSpeed(text: string): number {
  const speed = text === 'max' ? Infinity : Number(text);
  return speed >= 0.01 ? speed : refuse('speed', text, 'generations a second from 0.01 up, or max');
}

export function spellSpeed(speed: number): string {
  return speed === Infinity ? 'max' : String(speed);
}

function readSwitch(name: string, text: string): boolean {
  if (!['', '1', 'true', '0', 'false'].includes(text))
    refuse(`value of ${name}`, text, 'true, false or left empty');
  return text !== '0' && text !== 'false';
}

/** The number that someone typed. Unlike `Number`, it does not take an empty box for 0. */
export function numberFrom(name: string, text: string): number {
  return text.trim() === '' || Number.isNaN(Number(text)) ? refuse(name, text, 'a number') : Number(text);
}
