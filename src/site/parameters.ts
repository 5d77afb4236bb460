// The parameters of our site's address. They describe the board that is showing, or else no board at all.
import { defaultSettings, ruleOption, type BoardSettings } from '../engine/state/options.ts';
import type { Opening } from '../page/keeping/opening.ts';
import type { Work } from '../page/keeping/tab-memory.ts';
import type { Runner } from '../session/runner.ts';
import { BOARD_PARAMETERS, spellSpeed, type Address } from '../workbench/address.ts';

export class SiteParameters {
  readonly #runner: Runner;
  /** The parameters that brought a board, which hold until the player changes that board. */
  #opened: { board: object; settings: string; search: string } | undefined;

  constructor(runner: Runner) {
    this.#runner = runner;
  }

  /** Hears where the first board came from. It may be the address, whose parameters then stay. */
  opened({ board, problems }: Address, source: Opening['source'] | undefined, wasAsked: boolean): void {
    const { provenance, settings, isGame } = this.#runner.simulation;
    // A random board may have had its settings changed under another entry of the history, so those are written afresh.
    const isDealt = !isGame && !provenance.edited && Object.keys(board).length > 0;
    const described = source === 'address' || (source === 'history' && !isDealt) || !wasAsked;
    if (described && problems.length === 0)
      this.#opened = { board: provenance.board, settings: JSON.stringify(settings), search: location.search };
  }

  write(work: Work, hasLink: boolean): string {
    const { provenance, settings, isGame } = this.#runner.simulation;
    const isOpened = this.#opened?.board === provenance.board;
    if (work.kept && isOpened) this.#opened = undefined;
    const stays = !hasLink && isOpened && this.#opened?.settings === JSON.stringify(settings);
    const url = new URL(location.href);
    const { searchParams } = url;
    if (stays) url.search = this.#opened?.search ?? '';
    else for (const name of BOARD_PARAMETERS) searchParams.delete(name);
    if (!stays && !hasLink && !isGame && !provenance.edited)
      for (const [name, value] of dealing(settings)) searchParams.set(name, value);
    if (searchParams.has('speed')) searchParams.set('speed', spellSpeed(this.#runner.clockwork.speed));
    if (work.game === null) searchParams.delete('game');
    return url.search;
  }
}

/** The parameters that deal a board: its seed, and those of its settings that are not the usual ones. */
function dealing(settings: BoardSettings): string[][] {
  const spell = ({ width, height, edges, grid, rule, density }: BoardSettings): string[][] =>
    Object.entries({
      size: `${width}x${height}`,
      edges,
      rule: ruleOption({ rule, grid }),
      density: String(density),
    });
  const usual = spell(defaultSettings());
  return [
    ...spell(settings).filter(([, value], i) => value !== usual[i][1]),
    ['seed', String(settings.seed)],
  ];
}

export function gameAddress(game: string | null): URL {
  return new URL(game === null ? location.pathname : `?${new URLSearchParams({ game })}`, location.href);
}
