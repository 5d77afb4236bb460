import { Environment, simulationOf } from '../engine/environment.ts';
import { guard } from '../engine/plugins/guard.ts';
import type { Part } from '../interfaces/parts.ts';
import type { Plugin } from '../interfaces/plugin.ts';
import { EnvironmentDriver } from '../session/driver.ts';
import { checkGameOptions, type GameOptions } from '../session/game-options.ts';
import { titleOf } from '../session/title.ts';
import { fullScreen } from './full/full-screen.tsx';
import { listenForGame } from './input/for-games.ts';
import { BoardKeeper } from './keeping/keeper.ts';
import { isLink, readLink } from './keeping/links.ts';
import { chooseOpening, startsPaused } from './keeping/opening.ts';
import { loadRecords } from './keeping/records.ts';
import { Shelf } from './keeping/shelf.ts';
import { keepReplays } from './keeping/with-replays.ts';
import { showFailure } from './panels/failure.tsx';
import { commandsOutside, USUAL_PARTS } from './parts.ts';
import { runInPage } from './open-page.ts';
import { ownSkin } from './skin.ts';

const GAMES_KEPT = 20;
/** itch.io serves every game from one host, and each upload of it from a new numbered folder. */
const UPLOAD_FOLDER = /^\/html\/\d{5,}(-\d+)?\//;
/** A game that shows any other part gets the workbench. */
const PAGE_PARTS: readonly Part[] = [...USUAL_PARTS, 'new', 'undo', 'boards'];

/** Runs a game as a site of its own, with your title, theme and choice of controls, and with autosave, records and links. */
export function startGame(plugin: Plugin<unknown>, options: GameOptions = {}): EnvironmentDriver {
  checkGameOptions(plugin, options);
  const game = plugin.name;
  const {
    title = titleOf(game),
    parent,
    theme = {},
    show = USUAL_PARTS,
    id = game + placeOfPage(),
  } = options;
  const skin = guard(plugin, 'startGame', ownSkin)(title, theme, commandsOutside(show));
  if (!parent) document.title = title;
  let environment;
  try {
    environment = new Environment({ plugins: [plugin] });
  } catch (error) {
    showFailure(error, parent, skin);
    throw error;
  }
  keepReplays();
  const shelf = new Shelf(`lifefield-game-${id}`);
  const simulation = simulationOf(environment);
  loadRecords(shelf, simulation);

  const { driver, page } = runInPage(environment, { parent }, skin, { listenForGame });
  const { surface, messages } = page;
  const { layout = simulation.can.tick ? 'full' : 'panel', art } = options;
  if (layout === 'full') page.attach(fullScreen(page, art));
  else
    messages.attempt(async () => {
      page.attach((await surface.load(import('./panels/game-layout.tsx'))).GAME_LAYOUT);
    });
  // Here the zoom is asked for by name, and so it is offered even where the game sets the camera.
  page.camera.locked = page.skin.leftOut.includes('fit');
  const keeper = new BoardKeeper(page, { shelf, game, relay: options.relay });
  page.attach(keeper);
  if (show.some((part) => !PAGE_PARTS.includes(part)))
    messages.attempt(async () => {
      const { attachWorkbench } = await surface.load(import('../workbench/workbench.tsx'));
      attachWorkbench(page, { opened: () => keeper.keep() });
    });

  let opens = 0;
  /** Goes on from a link, or from what the browser has kept. The other parameters of the address are the game's own. */
  async function open(): Promise<void> {
    const turn = ++opens;
    keeper.close();
    if (options.id === undefined && UPLOAD_FOLDER.test(location.pathname))
      await shelf
        .once('upload', async () =>
          (await import('./keeping/earlier-upload.ts')).copyEarlierUpload(shelf, simulation, game),
        )
        .catch(() => {});
    const [linked, key, problems] = [readLink(location.hash), history.state?.[shelf.name], []];
    const { opening, earlier } = await chooseOpening({ simulation, shelf, game, linked, key, problems });
    if (turn !== opens || surface.signal.aborted) return;
    if (startsPaused(opening)) driver.pause();
    await keeper.begin({ opening, earlier, problems, placeBy: opening && 'restore' });
  }
  /** An anchor of the page's own is no reason to leave the game that is under way. */
  function onHistory(): void {
    const key = history.state?.[shelf.name];
    if (key === undefined ? isLink(location.hash) : key !== keeper.workKey) messages.attempt(open);
  }
  messages.attempt(open);
  window.addEventListener('popstate', onHistory, { signal: surface.signal });
  if (skin.leftOut.includes('boards')) dropOldGames(shelf).catch(() => {});
  return driver;
}

/** Tells games of one name apart: by their folder, or on itch.io by the maker's site, whose page has the game in a frame. */
function placeOfPage(): string {
  if (!UPLOAD_FOLDER.test(location.pathname)) return location.pathname.replace(/index\.html$/, '');
  return `@${window.top === window ? '' : (document.referrer.split('/')[2] ?? '')}`;
}

/** Removes all but the newest entries. Without My boards, nobody could open or delete the older ones. */
async function dropOldGames(shelf: Shelf): Promise<void> {
  for (const { id } of (await shelf.list()).slice(GAMES_KEPT)) await shelf.remove(id);
}
