// The display in a page. This file makes the parts and joins them. Each part is given what it uses, and none imports this.
import { signal } from '@preact/signals';
import { engineCommands } from '../engine/controls/commands.ts';
import type { Display } from '../engine/controls/display.ts';
import { commandsIn } from '../engine/controls/parts.ts';
import type { Runner } from '../engine/time/runner.ts';
import type { RunOptions } from '../interfaces/environment.ts';
import { BoardCamera } from '../view/camera.ts';
import { AshWatch } from './ash-watch.ts';
import { BoardPicture } from './board-picture.ts';
import { boardCommands } from './commands/board.ts';
import { editCommands, stampCommands, toolCommands } from './commands/edit.ts';
import { gameCommands } from './commands/game.ts';
import { identifyCommands } from './commands/identify.ts';
import { keepCommands } from './commands/keep.ts';
import { keyboardCommands } from './commands/keyboard.ts';
import { lookCommands } from './commands/look.ts';
import { moreCommands } from './commands/more.ts';
import { CommandTable } from './commands/table.ts';
import { Dialogs } from './dialogs/dialogs.tsx';
import { Clipboard } from './editing/clipboard.ts';
import { Editor } from './editing/editor.ts';
import { Stamping } from './editing/stamping.ts';
import { EffectPlayer } from './effect-player.ts';
import { Boards } from './files/boards.ts';
import { listenToFiles } from './files/opening.ts';
import { Follower } from './follower.ts';
import type { Host, HostParts } from './host.ts';
import { listenToKeys } from './input/keyboard.ts';
import { guardPadTaps } from './input/pad-taps.ts';
import { listenToPointer } from './input/pointer.ts';
import { guardSecondPress } from './input/second-press.ts';
import { backgroundOf } from './jobs/worker-jobs.ts';
import { Messages } from './messages.ts';
import { reportingOnce, showNotice } from './notices.ts';
import type { OpenGraph } from './panels/graph-card.tsx';
import { showLayout } from './panels/layout.tsx';
import { pauseOutOfSight } from './pausing.ts';
import { LIFEFIELD } from './skin.ts';
import { Surface } from './surface.ts';

export function openPlayfield(
  runner: Runner,
  { parent }: RunOptions,
  createHost?: (parts: HostParts) => Host,
  pageSkin = LIFEFIELD,
): Display {
  const { simulation } = runner;
  const skin = { ...pageSkin, leftOut: [...pageSkin.leftOut, ...commandsIn(simulation.registry.hidden)] };
  const onError = reportingOnce((error) => runner.fail(error));
  const offers = (name: string): boolean => !skin.leftOut.includes(name);
  const surface = new Surface(parent);
  const camera = new BoardCamera();
  camera.locked = !simulation.can.look || !offers('fit');
  const messages = new Messages((text) => skin.reword(text));
  const dialogs = new Dialogs(surface);
  const editor = new Editor(runner, camera);
  const follower = new Follower(simulation, camera);
  const ash = new AshWatch(runner, surface.signal);
  const graph: OpenGraph = signal();
  const boards = new Boards({ runner, surface, dialogs, messages });
  const stamping = new Stamping({ simulation, surface, editor, follower, boards, messages });
  const clipboard = new Clipboard({ simulation, editor, stamping, dialogs, messages });
  const host = createHost?.({ runner, surface, messages, dialogs, boards, follower, skin });
  const effects = new EffectPlayer(simulation, host);
  const picture = new BoardPicture({ runner, surface, camera, editor, follower, effects, skin, onError });
  const fileInput = listenToFiles(surface, { runner, boards, messages, host }, offers('open'));

  const commands = new CommandTable(
    { surface, messages, leftOut: skin.leftOut },
    gameCommands({ runner, surface, dialogs }),
  );
  commands.add(
    ...engineCommands(runner).map((command) => boards.askingFirst(command)),
    ...(host?.commands ?? []),
    ...boardCommands({ runner, surface, camera, boards, dialogs, messages }),
    ...editCommands({ simulation, surface, editor, clipboard, stamping, dialogs, messages }),
    ...lookCommands({ runner, surface, camera, editor, follower, picture, graph, messages }),
    ...identifyCommands({ runner, surface, camera, picture, editor, ash, dialogs, messages }),
    ...keepCommands({ runner, surface, camera, editor, picture, messages, fileInput }),
    ...toolCommands(simulation, editor),
    ...stampCommands(simulation, editor, messages),
    ...keyboardCommands({ runner, camera, editor, commands, messages }),
    ...effects.commands,
    ...moreCommands({ simulation, surface, commands, dialogs }),
  );

  const layout = showLayout({
    runner,
    surface,
    camera,
    editor,
    ash,
    commands,
    dialogs,
    graph,
    messages,
    skin,
    onError,
  });
  surface.root.append(fileInput);
  picture.fit();
  listenToKeys(surface, commands);
  guardSecondPress(surface);
  guardPadTaps(surface);
  const pointAgain = listenToPointer(surface, { runner, editor, camera, messages });
  pauseOutOfSight(runner, surface, dialogs);
  if (simulation.can.edit && offers('paste')) clipboard.listenToPaste(surface);

  return {
    clock: picture.clock,
    prefersStill: picture.prefersStill,
    background: backgroundOf(surface.signal),
    draw() {
      picture.draw();
      pointAgain();
      ash.update(editor.lens && editor.pointed !== undefined, performance.now());
      layout.refresh();
    },
    tell: (notice) => showNotice(notice, { runner, messages }),
    changed(change) {
      // A generation leaves a message alone, unless that is about marked objects, whose marks now go.
      if (change.kind !== 'generation' || editor.found) messages.moveOn();
      if (change.replaced) editor.deselect();
      editor.found = undefined;
      ash.changed(change);
      follower.changed(change);
      picture.keepInSight(change);
      host?.changed(change);
    },
    worldReplaced() {
      commands.game.value = gameCommands({ runner, surface, dialogs });
      editor.putAway();
      picture.worldReplaced();
    },
    close() {
      host?.suspend();
      effects.close();
      dialogs.close();
      picture.close();
      layout.close();
      fileInput.remove();
      surface.close();
    },
  };
}
