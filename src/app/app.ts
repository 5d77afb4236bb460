import { inGroup } from '../engine/controls/commands.ts';
import { EnvironmentDriver } from '../engine/driver.ts';
import { Environment, simulationOf } from '../engine/environment.ts';
import { messageOf } from '../engine/errors.ts';
import type { Save } from '../engine/saves/read.ts';
import { buildsLarge } from '../ui/files/boards.ts';
import { titleOf } from '../ui/panels/game-panel.tsx';
import type { Host, HostParts } from '../ui/host.ts';
import { openPlayfield } from '../ui/playfield.ts';
import { gameAddress, readAddress, settingsAddress, type Address } from './address.ts';
import { Autosave } from './autosave.ts';
import { GAMES, loadGame, openGames } from './games.tsx';
import { Autosaver } from './autosaver.ts';
import { chooseOpening } from './opening.ts';
import { share } from './share.ts';

let current: { driver: EnvironmentDriver; autosaver?: Autosaver } | undefined;
let starts = 0;

/** Shows what the address asks for, now and whenever it changes. */
export async function startApp(): Promise<void> {
  window.addEventListener('popstate', () => void start());
  await start();
}

function switchTo(game: string | undefined, save?: Save): void {
  history.pushState(null, '', gameAddress(game));
  void start(save);
}

async function start(save?: Save): Promise<void> {
  const turn = ++starts;
  current?.autosaver?.flush();
  current?.driver.stop();
  current = undefined;

  const address = readAddress(location);
  const { game, environment } = await environmentFor(address);
  const simulation = simulationOf(environment);
  const autosave = new Autosave(game);
  const opening = await chooseOpening(simulation, address, autosave, save);
  // The address changed again while this one was loading.
  if (turn !== starts) return;

  const { snapshot, displaced, pattern, source } = opening;
  const large = snapshot !== undefined && buildsLarge(simulation, snapshot);
  const how = source === 'address' ? 'begin' : 'restore';
  try {
    if (snapshot && !large) simulation[how](snapshot);
  } catch (error) {
    address.problems.push(messageOf(error));
  }

  let parts!: HostParts;
  const driver = EnvironmentDriver.main(environment, {
    paused: source === 'address' || source === 'default' ? address.paused : true,
    display: (runner, options) => openPlayfield(runner, options, (own) => createHost(game, (parts = own))),
  });
  if (address.speed !== undefined) driver.simulationPeriod = 1000 / address.speed;
  if (displaced) parts.runner.history.record('board', displaced);
  document.title = game === undefined ? 'Lifefield' : `${titleOf(game)} · Lifefield`;

  const problems = [...address.problems, ...(pattern?.warnings ?? [])];
  if (problems.length > 0) parts.messages.warn(problems.join(' '));
  else if (source === 'autosave' && !large && game === undefined)
    parts.messages.inform('Your board is back. N deals a new one.');

  current = { driver };
  const opened = !large || (await parts.boards.replace(how, snapshot));
  if (turn !== starts) return;
  // A large autosave that the player put off stays one undo away, like one that was displaced.
  if (!opened && source === 'autosave') parts.runner.history.record('board', snapshot);
  current.autosaver = new Autosaver(parts, autosave, opened ? opening : { ...opening, source: 'address' });
  if (opened && source === 'save') current.autosaver.saveOpened();
}

/** The game that the address names, or plain Life if that fails. */
async function environmentFor({
  game,
  problems,
}: Address): Promise<{ game?: string; environment: Environment }> {
  try {
    if (game !== undefined)
      return { game, environment: new Environment({ plugins: [await loadGame(game)] }) };
  } catch (error) {
    problems.push(messageOf(error));
  }
  return { environment: new Environment(20) };
}

function createHost(game: string | undefined, parts: HostParts): Host {
  const { simulation } = parts.runner;
  return {
    commands: [
      ...inGroup('Keep', [{ name: 'share', label: 'Share', keys: [], run: () => share(parts) }]),
      ...inGroup('More', [
        { name: 'games', label: 'Games', keys: [], run: () => openGames(parts.dialogs, game, switchTo) },
      ]),
    ],
    changed: ({ kind }) => current?.autosaver?.changed(kind),
    saveOpened: () => current?.autosaver?.saveOpened(),
    settingsChanged() {
      // An untouched board is not autosaved, so its settings go where a reload will find them.
      if (game === undefined && !simulation.provenance.edited)
        history.replaceState(null, '', settingsAddress(simulation.settings));
    },
    takeSave(save) {
      const [wanted, ...others]: (string | undefined)[] = [...save.plugins];
      const elsewhere =
        wanted !== game && others.length === 0 && (wanted === undefined || GAMES.includes(wanted));
      if (elsewhere) switchTo(wanted, save);
      return elsewhere;
    },
  };
}
