// Shows what the address and the browser's history ask for, and starts over whenever those change.
import { Environment, replays, simulationOf } from '../engine/environment.ts';
import type { Save } from '../engine/saves/read.ts';
import { supplyMacrocell } from '../formats/save/cell-text.ts';
import { MACROCELL } from '../formats/save/macrocell.ts';
import { PluginError } from '../interfaces/errors.ts';
import { messageOf } from '../life/arguments.ts';
import { buildsLarge } from '../page/boards.ts';
import { copyOrShow } from '../page/clipboard.ts';
import { BoardKeeper } from '../page/keeping/keeper.ts';
import { keptText } from '../page/keeping/kept-text.ts';
import { chooseOpening, startsPaused, type Opening, type Wanted } from '../page/keeping/opening.ts';
import { loadRecords } from '../page/keeping/records.ts';
import { Shelf } from '../page/keeping/shelf.ts';
import { latestIn } from '../page/keeping/tab-memory.ts';
import { loaded } from '../page/loading.ts';
import type { Fittings, Page } from '../page/page.ts';
import { runInPage } from '../page/open-page.ts';
import { LIFE_LAYOUT } from '../page/panels/panel-layout.tsx';
import { watchReplay } from '../page/replay/on-demand.ts';
import { Recording } from '../replay/recording.ts';
import { inGroup, type Command } from '../session/commands.ts';
import { EnvironmentDriver } from '../session/driver.ts';
import { titleOf } from '../session/title.ts';
import { readAddress, type Address } from '../workbench/address.ts';
import { prepareLargeSave, readLargeSave } from '../workbench/files/large.ts';
import type { Follower } from '../workbench/follower.ts';
import { LIFEFIELD } from '../workbench/lifefield-skin.ts';
import { loadKernel } from '../workbench/speed/kernel.ts';
import { attachWorkbench } from '../workbench/workbench.tsx';
import { fromParameters, fromPattern } from './from-address.ts';
import type { FullGame } from './full-game.ts';
import { openGames } from './games-dialog.tsx';
import { GAMES, iconOf, loadGame } from './games.ts';
import { learnCommands } from './learn.ts';
import { moveOldAutosaves } from './old-autosaves.ts';
import { gameAddress, SiteParameters } from './parameters.ts';

supplyMacrocell(MACROCELL);
keptText.prepare = prepareLargeSave;
keptText.readAside = readLargeSave;
replays.Recording = Recording;

const shelf = new Shelf();
let current: EnvironmentDriver | undefined;
let starts = 0;

export async function startSite(): Promise<void> {
  window.addEventListener('popstate', () => void start());
  if (/\b(speed|pattern|follow|file)\b/.test(location.search)) await loadKernel().catch(() => {});
  await start();
}

/** What to open on going to another game: a save from a file, or an entry of the shelf. */
type Destination = Pick<Wanted, 'save' | 'entry'>;

function switchTo(game: string | null, destination: Destination = {}, hash = ''): void {
  history.pushState({ board: hash ? undefined : latestIn(game) }, '', gameAddress(game).href + hash);
  void start(destination);
}

async function start(destination: Destination = {}): Promise<void> {
  const turn = ++starts;
  current?.stop();
  current = undefined;

  const address = readAddress(location);
  const key: string | undefined = history.state?.board;
  const { game, environment, fittings, full } = await environmentFor(address);
  const simulation = simulationOf(environment);
  const { problems } = address;
  const stranded = await moveOldAutosaves(shelf, game, problems);
  const fromAddress = [() => fromPattern(simulation, address), () => fromParameters(simulation, address)];
  const wanted = { simulation, shelf, game, linked: address, problems, fromAddress, stranded, key };
  const replay = destination.save?.replay ? destination.save : undefined;
  const { opening, earlier } = await chooseOpening({ ...wanted, ...(!replay && destination) });
  // The address changed again while this one was loading.
  if (turn !== starts) return;

  // A large board waits until the playfield is there to ask about it.
  const large = opening && buildsLarge(simulation, opening.snapshot) ? opening : undefined;
  const how = opening?.source === 'address' ? 'begin' : 'restore';
  try {
    if (opening && !large) simulation[how](opening.snapshot);
  } catch (error) {
    problems.push(messageOf(error));
  }

  const { driver, page } = runInPage(
    environment,
    { paused: address.paused ?? startsPaused(opening) },
    full?.skin ?? LIFEFIELD,
    fittings,
  );
  if (full) page.attach(full.feature(page));
  const parameters = new SiteParameters(page.runner);
  const keeper = new BoardKeeper(page, {
    shelf,
    game,
    switchTo,
    parameters: (...given) => parameters.write(...given),
  });
  page.attach(keeper);
  const { follower } = attachWorkbench(page, {
    opened: () => keeper.keep(),
    takeElsewhere: (save) => takeElsewhere(save, game),
  });
  page.attach({ commands: siteCommands(page, follower, game) });
  if (address.speed !== undefined) driver.simulationPeriod = 1000 / address.speed;
  document.title = game === null ? 'Lifefield' : `${titleOf(game)} · Lifefield`;
  current = driver;

  function onOpened(source: Opening['source'] | undefined): void {
    parameters.opened(address, source, opening !== undefined);
    if (game !== null) return;
    if (address.follow) follower.start();
    else if (address.follow === undefined && address.pattern) follower.startIfShip();
  }
  await keeper.begin({ opening, earlier, problems, placeBy: large && how, onOpened });
  if (replay) page.messages.attempt(() => watchReplay(page, replay));
}

function siteCommands(page: Page, follower: Follower, game: string | null): Command[] {
  const { runner, surface, dialogs, messages } = page;
  async function embed(): Promise<void> {
    const loading = surface.load(import('./embed.ts'));
    const tags = loading.then(({ tagsFor }) => tagsFor(runner, follower));
    if (await copyOrShow(page, 'Embed', tags)) messages.inform((await loading).COPIED);
  }
  const games = inGroup('More', [
    { name: 'games', label: 'Games', keys: [], run: () => openGames(dialogs, game, switchTo) },
  ]);
  if (game !== null) return games;
  return [
    ...games,
    ...learnCommands(page, (hash) => switchTo('learn', {}, hash)),
    ...inGroup('Keep', [{ name: 'embed', label: 'Embed', keys: [], run: embed }]),
  ];
}

/** Goes to the game that a save is for, if that is another of ours, and says whether it did. */
function takeElsewhere(save: Save, game: string | null): boolean {
  const wanted = save.plugins.at(0) ?? null;
  const isElsewhere =
    wanted !== game && save.plugins.length <= 1 && (wanted === null || GAMES.includes(wanted));
  if (isElsewhere) switchTo(wanted, { save });
  return isElsewhere;
}

interface Chosen {
  readonly game: string | null;
  readonly environment: Environment;
  readonly fittings: Fittings;
  readonly full?: FullGame;
}

/** The game that the address names, or plain Life if that fails. */
async function environmentFor({ game, tools, problems }: Address): Promise<Chosen> {
  try {
    if (game !== undefined) {
      const environment = new Environment({ plugins: [await loadGame(game)] });
      loadRecords(shelf, simulationOf(environment));
      const { GAME_LAYOUT: layout, listenForGame } = await import('./game-support.ts');
      if (tools || !simulationOf(environment).can.tick)
        return { game, environment, fittings: { layout, listenForGame } };
      const { fullGame } = await loaded(import('./full-game.ts'));
      return { game, environment, fittings: { listenForGame }, full: fullGame(game, iconOf(game)) };
    }
  } catch (error) {
    if (error instanceof PluginError) console.error(error.message, error.cause);
    problems.push(messageOf(error));
  }
  return { game: null, environment: new Environment(20), fittings: { layout: LIFE_LAYOUT } };
}
