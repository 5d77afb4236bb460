import { defaultSettings, resolveOptions, ruleOption, type BoardSettings } from '../engine/state/options.ts';
import type { BoardOptions } from '../interfaces/environment.ts';
import { messageOf, refuse } from '../life/arguments.ts';
import type { Edges } from '../life/rules/grid.ts';

/** What an address asks for. A value that was bad is left out, and `problems` says why. */
export interface Address {
  readonly board: BoardOptions;
  readonly pattern?: string;
  /** The name of the file that `lifefield play FILE` is serving. */
  readonly file?: string;
  readonly game?: string;
  readonly speed?: number;
  readonly paused?: boolean;
  readonly follow?: boolean;
  /** A share link's state, still packed. */
  readonly link?: string;
  /** The data of a game's own link, still packed. */
  readonly data?: string;
  readonly problems: string[];
}

const PREFIXES = { link: '#s=', data: '#p=' };

/** A link holds either the whole state, or data that its game chose. */
export type LinkKind = keyof typeof PREFIXES;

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

/** The parameters that choose a board. `speed`, `paused`, `follow` and `game` do not. */
const BOARD_PARAMETERS = [...Object.keys(BOARD_READERS), 'pattern', 'file'];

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
    link: after(PREFIXES.link, hash),
    data: after(PREFIXES.data, hash),
    problems,
  };
}

function after(prefix: string, hash: string): string | undefined {
  return hash.startsWith(prefix) ? hash.slice(prefix.length) : undefined;
}

export function isLink(hash: string): boolean {
  return Object.values(PREFIXES).some((prefix) => hash.startsWith(prefix));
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

/** This page's address with no link and no board parameters, but for those given. */
export function bareAddress(parameters: Record<string, string> = {}): URL {
  const url = new URL(location.href);
  for (const name of BOARD_PARAMETERS) url.searchParams.delete(name);
  for (const [name, value] of Object.entries(parameters)) url.searchParams.set(name, value);
  if (isLink(url.hash)) url.hash = '';
  return url;
}

/** The address that deals a board: its seed, and those of its settings that are not the usual ones. */
export function settingsAddress(settings: BoardSettings): URL {
  const spell = ({ width, height, edges, grid, rule, density }: BoardSettings): string[][] =>
    Object.entries({
      size: `${width}x${height}`,
      edges,
      rule: ruleOption({ rule, grid }),
      density: String(density),
    });
  const usual = spell(defaultSettings());
  const unusual = spell(settings).filter(([, value], i) => value !== usual[i][1]);
  return bareAddress({ ...Object.fromEntries(unusual), seed: String(settings.seed) });
}

export function linkHash(kind: LinkKind, packed: string): string {
  return PREFIXES[kind] + packed;
}

export function linkAddress(hash: string): URL {
  return new URL(hash, bareAddress());
}

export function gameAddress(game: string | null): URL {
  return new URL(game === null ? location.pathname : `?${new URLSearchParams({ game })}`, location.href);
}

/** The number that someone typed. Unlike `Number`, it does not take an empty box for 0. */
export function numberFrom(name: string, text: string): number {
  return text.trim() === '' || Number.isNaN(Number(text)) ? refuse(name, text, 'a number') : Number(text);
}
