import { inGroup } from '../engine/controls/commands.ts';
import { EnvironmentDriver } from '../engine/driver.ts';
import { Environment } from '../engine/environment.ts';
import { messageOf } from '../engine/errors.ts';
import type { Save } from '../engine/saves/read.ts';
import { buildsLarge, replaceBoard } from '../ui/files/boards.ts';
import { titleOf } from '../ui/panels/game-panel.ts';
import { Playfield, type Host } from '../ui/playfield.ts';
import { gameAddress, readAddress, settingsAddress, type Address } from './address.ts';
import { Autosave } from './autosave.ts';
import { GAMES, loadGame, openGames } from './games.ts';
import { Keeper } from './autosaver.ts';
import { chooseOpening, type Opening } from './opening.ts';
import { share } from './share.ts';

let current: { driver: EnvironmentDriver; keeper?: Keeper } | undefined;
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
  current?.keeper?.flush();
  current?.driver.stop();
  current = undefined;

  const address = readAddress(location);
  const { game, environment } = await environmentFor(address);
  const autosave = new Autosave(game);
  const opening = await chooseOpening(environment, address, autosave, save);
  // The address changed again while this one was loading.
  if (turn !== starts) return;

  const { snapshot, displaced, pattern, source } = opening;
  const large = snapshot !== undefined && buildsLarge(environment, snapshot);
  try {
    if (!large) begin(environment, opening);
  } catch (error) {
    address.problems.push(messageOf(error));
  }

  let playfield!: Playfield;
  const host = createHost(game, environment);
  const driver = EnvironmentDriver.main(environment, {
    paused: source === 'address' || source === 'default' ? address.paused : true,
    display: (own, options) => (playfield = new Playfield(own, options, host)),
  });
  if (address.speed !== undefined) driver.simulationPeriod = 1000 / address.speed;
  if (displaced) driver.history.record('board', displaced);
  document.title = game === undefined ? 'Lifefield' : `${titleOf(game)} · Lifefield`;

  const problems = [...address.problems, ...(pattern?.warnings ?? [])];
  if (problems.length > 0) playfield.messages.warn(problems.join(' '));
  else if (source === 'autosave' && !large && game === undefined)
    playfield.messages.inform('Your board is back. N deals a new one.');

  current = { driver };
  const opened = !large || (await replaceBoard(playfield, snapshot, () => begin(environment, opening)));
  if (turn !== starts) return;
  if (opened) playfield.about.show(pattern);
  // A large autosave that the player put off stays one undo away, like one that was displaced.
  else if (source === 'autosave') driver.history.record('board', snapshot);
  current.keeper = new Keeper(playfield, autosave, opened ? opening : { ...opening, source: 'address' });
  if (opened && source === 'save') current.keeper.saveOpened();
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

function begin(environment: Environment, { source, snapshot }: Opening): void {
  if (snapshot && source === 'address') environment.begin(snapshot);
  else if (snapshot) environment.restore(snapshot);
}

function createHost(game: string | undefined, environment: Environment): Host {
  return {
    commands: (playfield) => [
      ...inGroup('Keep', [
        { name: 'share', label: 'Share', keys: [], run: () => playfield.attempt(() => share(playfield)) },
      ]),
      ...inGroup('More', [
        { name: 'games', label: 'Games', keys: [], run: () => openGames(playfield, game, switchTo) },
      ]),
    ],
    changed: (kind) => current?.keeper?.changed(kind),
    saveOpened: () => current?.keeper?.saveOpened(),
    settingsChanged() {
      // An untouched board is not autosaved, so its settings go where a reload will find them.
      if (game === undefined && !environment.edited)
        history.replaceState(null, '', settingsAddress(environment.settings));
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
