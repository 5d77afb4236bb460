import { checkGameOptions, leftOut, type GameOptions } from '../engine/controls/game-options.ts';
import type { EnvironmentDriver } from '../engine/driver.ts';
import { Environment, simulationOf } from '../engine/environment.ts';
import { guard } from '../engine/plugins/guard.ts';
import type { Plugin } from '../engine/plugins/plugin.ts';
import type { HostParts } from '../ui/host.ts';
import { titleOf } from '../ui/panels/game-panel.tsx';
import { openPlayfield } from '../ui/playfield.ts';
import { ownSkin } from '../ui/skin.ts';
import { readAddress } from './address.ts';
import { KeepingHost } from './keeping-host.ts';
import { chooseOpening } from './opening.ts';
import { loadRecords } from './shelf/records.ts';
import { Shelf } from './shelf/shelf.ts';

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

  let [host, parts] = [] as unknown as [KeepingHost, HostParts];
  const driver = environment.runSimulation({
    parent,
    display: (runner) =>
      openPlayfield(
        runner,
        { parent },
        (own) => (host = new KeepingHost((parts = own), { shelf, game })),
        skin,
      ),
  });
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
      key: history.state?.board,
    });
    if (turn !== opens || parts.surface.signal.aborted) return;
    if (opening && (opening.source !== 'history' || opening.work.kept || opening.work.paused)) driver.pause();
    await host.begin({ opening, earlier, address, later: opening && 'restore' });
  }
  parts.messages.attempt(open);
  window.addEventListener('popstate', () => parts.messages.attempt(open), { signal: parts.surface.signal });
  return driver;
}
