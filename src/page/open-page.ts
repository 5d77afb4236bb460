// The display in a page. This file makes the parts and joins them. Each part is given what it uses, and none imports this.
import type { Environment } from '../engine/environment.ts';
import type { RunOptions } from '../interfaces/environment.ts';
import { engineCommands } from '../session/commands.ts';
import type { Display } from '../session/display.ts';
import { EnvironmentDriver } from '../session/driver.ts';
import type { Runner } from '../session/runner.ts';
import { BoardCamera } from '../view/camera.ts';
import { BoardPicture } from './board-picture.ts';
import { Boards } from './boards.ts';
import { gameCommands } from './commands/game.ts';
import { keyboardCommands, nameBoard } from './commands/keyboard.ts';
import { moreCommands } from './commands/more.ts';
import { CommandTable } from './commands/table.ts';
import { Cursor } from './cursor.ts';
import { development } from './development.ts';
import { Dialogs } from './dialogs/dialogs.ts';
import { EffectPlayer } from './effect-player.ts';
import { listenToKeys } from './input/keyboard.ts';
import { letGoOnRelease } from './input/letting-go.ts';
import { listenToPointer } from './input/pointer.ts';
import { guardSecondPress } from './input/second-press.ts';
import { Messages } from './messages.ts';
import { reportingOnce, showNotice } from './notices.ts';
import type { Feature, Fittings, Page } from './page.ts';
import { showLayout } from './panels/layout.tsx';
import { commandsIn } from './parts.ts';
import type { Skin } from './skin.ts';
import { Surface } from './surface.ts';

/** Runs an environment in a page that is handed back, so that a site can attach its features. */
export function runInPage(
  environment: Environment,
  options: RunOptions,
  skin: Skin,
  fittings: Fittings,
): { driver: EnvironmentDriver; page: Page } {
  let page!: ReturnType<typeof openPage>;
  const driver = new EnvironmentDriver(
    environment,
    options,
    (runner) => (page = openPage(runner, options.parent, skin, fittings)),
  );
  return { driver, page };
}

export function openPage(
  runner: Runner,
  parent: HTMLElement | undefined,
  pageSkin: Skin,
  fittings: Fittings,
): Page & Display {
  const { simulation } = runner;
  const skin = { ...pageSkin, leftOut: [...pageSkin.leftOut, ...commandsIn(simulation.registry.hidden)] };
  const onError = reportingOnce((error) => runner.fail(error));
  const features = fittings.layout ? [fittings.layout] : [];
  const surface = new Surface(parent, skin.style);
  const camera = new BoardCamera();
  camera.locked = !simulation.can.look || skin.leftOut.includes('fit');
  const cursor = new Cursor(simulation, camera);
  const messages = new Messages(
    (text) => skin.reword(text),
    () => queueMicrotask(() => layout.refresh()),
  );
  const dialogs = new Dialogs(surface);
  const boards = new Boards({ runner, surface, dialogs });
  const effects = new EffectPlayer(simulation);
  const picture = new BoardPicture({ runner, surface, camera, cursor, effects, skin, onError });
  const commands = new CommandTable(
    { surface, messages, leftOut: skin.leftOut },
    gameCommands({ runner, surface, dialogs }),
  );
  const base = { simulation, runner, surface, skin, camera, cursor, picture, effects };
  const parts = { ...base, messages, dialogs, boards, commands };
  commands.add(
    ...engineCommands(runner).map((command) => boards.askingFirst(command)),
    ...keyboardCommands(parts),
    ...effects.commands,
    ...moreCommands(parts),
  );
  nameBoard(parts);

  const layout = showLayout({ ...parts, features, onError });
  picture.fit();
  listenToKeys(surface, commands);
  letGoOnRelease(surface, runner.holds);
  guardSecondPress(surface);
  const tellGame = fittings.listenForGame?.({ ...parts, attach });
  const pointAgain = listenToPointer(surface, parts);

  function attach(feature: Feature): () => void {
    commands.add(...(feature.commands ?? []));
    nameBoard(parts);
    features.push(feature);
    layout.refresh();
    return () => {
      if (features.includes(feature)) features.splice(features.indexOf(feature), 1);
      layout.refresh();
    };
  }

  const page: Page & Display = {
    ...parts,
    attach,
    setAside: (isAside) => features.forEach((feature) => feature.setAside?.(isAside)),

    clock: picture.clock,
    prefersStill: picture.prefersStill,
    draw() {
      try {
        for (const feature of features) feature.frame?.();
      } catch (error) {
        onError(error);
      }
      picture.draw();
      tellGame?.();
      pointAgain();
      layout.refresh();
    },
    tell: (notice) => showNotice(notice, { runner, messages, features }),
    changed(change) {
      if (change.kind !== 'generation') messages.moveOn();
      picture.keepInSight(change);
      for (const feature of features) feature.changed?.(change);
    },
    worldReplaced() {
      commands.game = gameCommands(parts);
      cursor.putAway();
      picture.worldReplaced();
      for (const feature of features) feature.worldReplaced?.();
    },
    close() {
      for (const feature of features) feature.close?.();
      effects.close();
      dialogs.close();
      picture.close();
      layout.close();
      surface.close();
    },
  };
  if (simulation.isGame) development.attach?.(page);
  return page;
}
