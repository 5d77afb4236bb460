// Shows what the address and the browser's history ask for, and starts over whenever those change.
import { gameAddress, readAddress, type Address } from '../app/address.ts';
import { KeepingHost, type Destination } from '../app/keeping-host.ts';
import { chooseOpening, startsPaused } from '../app/opening.ts';
import { loadRecords } from '../app/shelf/records.ts';
import { Shelf } from '../app/shelf/shelf.ts';
import { latestIn } from '../app/shelf/tab-memory.ts';
import { inGroup } from '../engine/controls/commands.ts';
import { EnvironmentDriver } from '../engine/driver.ts';
import { Environment, simulationOf } from '../engine/environment.ts';
import { titleOf } from '../engine/plugins/title.ts';
import { supplyMacrocell } from '../formats/save/cell-text.ts';
import { MACROCELL } from '../formats/save/macrocell.ts';
import { messageOf } from '../life/arguments.ts';
import { buildsLarge } from '../ui/files/boards.ts';
import type { HostParts } from '../ui/host.ts';
import { loadKernel } from '../ui/loading.ts';
import { openPlayfield } from '../ui/playfield.ts';
import { copyEmbed } from './embed.ts';
import { GAMES, loadGame, openGames } from './games.tsx';
import { learnCommands } from './learn.ts';

supplyMacrocell(MACROCELL);

const shelf = new Shelf();
let current: { driver: EnvironmentDriver; host: KeepingHost } | undefined;
let starts = 0;

export async function startSite(): Promise<void> {
  window.addEventListener('popstate', () => void start());
  // The plain first screen runs on entities alone. Without the kernel, anything else is only slower.
  const warmUp = (): Promise<void> => loadKernel().catch(() => {});
  for (const type of ['keydown', 'pointerdown', 'drop'])
    addEventListener(type, () => void warmUp(), { capture: true });
  if (/\b(speed|pattern|follow|file)\b/.test(location.search)) await warmUp();
  await start();
}

function switchTo(game: string | null, destination: Destination = {}, hash = ''): void {
  history.pushState({ board: hash ? undefined : latestIn(game) }, '', gameAddress(game).href + hash);
  void start(destination);
}

async function start(destination: Destination = {}): Promise<void> {
  const turn = ++starts;
  current?.host.suspend();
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

  let host!: KeepingHost;
  const driver = new EnvironmentDriver(
    environment,
    { paused: address.paused ?? startsPaused(opening) },
    (runner, options) => openPlayfield(runner, options, (parts) => (host = createHost(parts, game))),
  );
  if (address.speed !== undefined) driver.simulationPeriod = 1000 / address.speed;
  document.title = game === null ? 'Lifefield' : `${titleOf(game)} · Lifefield`;
  current = { driver, host };
  await host.begin({ opening, earlier, address, later: large && how });
}

function createHost(parts: HostParts, game: string | null): KeepingHost {
  const commands = [
    ...inGroup('More', [
      { name: 'games', label: 'Games', keys: [], run: () => openGames(parts.dialogs, game, switchTo) },
    ]),
    ...(game === null ? learnCommands(parts, (hash) => switchTo('learn', {}, hash)) : []),
    ...(game === null
      ? inGroup('Keep', [{ name: 'embed', label: 'Embed', keys: [], run: () => copyEmbed(parts) }])
      : []),
  ];
  return new KeepingHost(parts, { shelf, game, games: { names: GAMES, commands, switchTo } });
}

/** The game that the address names, or plain Life if that fails. */
async function environmentFor({
  game,
  problems,
}: Address): Promise<{ game: string | null; environment: Environment }> {
  try {
    if (game !== undefined) {
      const environment = new Environment({ plugins: [await loadGame(game)] });
      loadRecords(shelf, simulationOf(environment));
      return { game, environment };
    }
  } catch (error) {
    problems.push(messageOf(error));
  }
  return { game: null, environment: new Environment(20) };
}
