// Shows what the address and the browser's history ask for, and starts over whenever those change.
import { EnvironmentDriver } from '../engine/driver.ts';
import { Environment, simulationOf } from '../engine/environment.ts';
import { messageOf } from '../engine/errors.ts';
import { buildsLarge } from '../ui/files/boards.ts';
import { titleOf } from '../ui/panels/game-panel.tsx';
import { openPlayfield } from '../ui/playfield.ts';
import { gameAddress, readAddress, type Address } from './address.ts';
import { loadGame } from './games.tsx';
import { chooseOpening, type Opening } from './opening.ts';
import { Shelf } from './shelf/shelf.ts';
import { latestIn } from './shelf/tab-memory.ts';
import { SiteHost, type Destination } from './site-host.ts';

const shelf = new Shelf();
let current: { driver: EnvironmentDriver; host: SiteHost } | undefined;
let starts = 0;

export async function startApp(): Promise<void> {
  window.addEventListener('popstate', () => void start());
  window.addEventListener('pagehide', () => current?.host.leave());
  document.addEventListener('visibilitychange', () => document.hidden && current?.host.leave());
  await start();
}

function switchTo(game: string | null, destination: Destination = {}): void {
  history.pushState({ board: latestIn(game) }, '', gameAddress(game));
  void start(destination);
}

async function start(destination: Destination = {}): Promise<void> {
  const turn = ++starts;
  current?.host.leave();
  current?.driver.stop();
  current = undefined;

  const address = readAddress(location);
  const key: string | undefined = history.state?.board;
  const { game, environment } = await environmentFor(address);
  const simulation = simulationOf(environment);
  const { opening, earlier } = await chooseOpening({ simulation, shelf, game, address, key, ...destination });
  // The address changed again while this one was loading.
  if (turn !== starts) return;

  // A large board waits until the playfield is there to ask about it.
  const large = opening && buildsLarge(simulation, opening.snapshot) ? opening : undefined;
  const how = opening?.source === 'address' ? 'begin' : 'restore';
  try {
    if (opening && !large) simulation[how](opening.snapshot);
  } catch (error) {
    address.problems.push(messageOf(error));
  }

  let host!: SiteHost;
  const driver = EnvironmentDriver.main(environment, {
    paused: address.paused ?? startsPaused(opening),
    display: (runner, options) =>
      openPlayfield(runner, options, (parts) => (host = new SiteHost(parts, { shelf, game, switchTo }))),
  });
  if (address.speed !== undefined) driver.simulationPeriod = 1000 / address.speed;
  document.title = game === null ? 'Lifefield' : `${titleOf(game)} · Lifefield`;
  current = { driver, host };
  await host.begin({ opening, earlier, address, later: large && how });
}

/** Someone's own board waits for them, and so does any that they had paused. Otherwise the display decides. */
function startsPaused(opening: Opening | undefined): true | undefined {
  if (!opening || opening.source === 'address') return undefined;
  return opening.source !== 'history' || opening.work.kept || opening.work.paused || undefined;
}

/** The game that the address names, or plain Life if that fails. */
async function environmentFor({
  game,
  problems,
}: Address): Promise<{ game: string | null; environment: Environment }> {
  try {
    if (game !== undefined)
      return { game, environment: new Environment({ plugins: [await loadGame(game)] }) };
  } catch (error) {
    problems.push(messageOf(error));
  }
  return { game: null, environment: new Environment(20) };
}
