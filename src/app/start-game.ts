import { checkGameOptions, leftOut, type GameOptions } from '../engine/controls/game-options.ts';
import { EnvironmentDriver } from '../engine/driver.ts';
import { Environment, simulationOf } from '../engine/environment.ts';
import { guard } from '../engine/plugins/guard.ts';
import { titleOf } from '../engine/plugins/title.ts';
import type { Plugin } from '../interfaces/plugin.ts';
import type { HostParts } from '../ui/host.ts';
import { openPlayfield } from '../ui/playfield.ts';
import { ownSkin } from '../ui/skin.ts';
import { isLink, readAddress } from './address.ts';
import { KeepingHost } from './keeping-host.ts';
import { chooseOpening, startsPaused } from './opening.ts';
import { loadRecords } from './shelf/records.ts';
import { Shelf } from './shelf/shelf.ts';

const GAMES_KEPT = 20;

/** Runs a game as a site of its own, with your title, theme and choice of controls, and with autosave, records and links. */
export function startGame(plugin: Plugin<unknown>, options: GameOptions = {}): EnvironmentDriver {
  checkGameOptions(plugin, options);
  const game = plugin.name;
  const {
    title = titleOf(game),
    parent,
    theme = {},
    show,
    id = game + location.pathname.replace(/index\.html$/, ''),
  } = options;
  const skin = guard(plugin, 'startGame', ownSkin)(title, theme, leftOut(show));
  const shelf = new Shelf(`lifefield-game-${id}`);
  const environment = new Environment({ plugins: [plugin] });
  const simulation = simulationOf(environment);
  loadRecords(shelf, simulation);

  // Both are set as the playfield opens, within `runSimulation`.
  let host!: KeepingHost;
  let parts!: HostParts;
  const driver = new EnvironmentDriver(environment, { parent }, (runner) =>
    openPlayfield(
      runner,
      { parent },
      (own) => (host = new KeepingHost((parts = own), { shelf, game })),
      skin,
    ),
  );
  if (!parent) document.title = title;

  let opens = 0;
  /** Goes on from a link, or from what the browser has kept. The other parameters of the address are the game's own. */
  async function open(): Promise<void> {
    const turn = ++opens;
    host.suspend();
    const address = readAddress({ search: '', hash: location.hash });
    const { opening, earlier } = await chooseOpening({
      simulation,
      shelf,
      game,
      address,
      key: history.state?.[shelf.name],
    });
    if (turn !== opens || parts.surface.signal.aborted) return;
    if (startsPaused(opening)) driver.pause();
    await host.begin({ opening, earlier, address, later: opening && 'restore' });
  }
  /** An anchor of the page's own is no reason to leave the game that is under way. */
  function onHistory(): void {
    const key = history.state?.[shelf.name];
    if (key === undefined ? isLink(location.hash) : key !== host.workKey) parts.messages.attempt(open);
  }
  parts.messages.attempt(open);
  window.addEventListener('popstate', onHistory, { signal: parts.surface.signal });
  if (skin.leftOut.includes('boards')) dropOldGames(shelf).catch(() => {});
  return driver;
}

/** Removes all but the newest entries. Without My boards, nobody could open or delete the older ones. */
async function dropOldGames(shelf: Shelf): Promise<void> {
  for (const { id } of (await shelf.list()).slice(GAMES_KEPT)) await shelf.remove(id);
}
