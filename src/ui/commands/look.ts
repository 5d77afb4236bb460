import { inGroup, type Command } from '../../engine/controls/commands.ts';
import type { Runner } from '../../engine/time/runner.ts';
import type { BoardCamera } from '../../view/camera.ts';
import { showsSprites } from '../../view/frame.ts';
import type { BoardPicture } from '../board-picture.ts';
import type { Editor } from '../editing/editor.ts';
import type { Follower } from '../follower.ts';
import { loadKernel } from '../loading.ts';
import type { Messages } from '../messages.ts';
import type { OpenGraph } from '../panels/graph-card.tsx';
import { byTouch, type Surface } from '../surface.ts';
import type { Row } from './table.ts';

interface Needs {
  readonly runner: Runner;
  readonly surface: Surface;
  readonly camera: BoardCamera;
  readonly editor: Editor;
  readonly follower: Follower;
  readonly picture: BoardPicture;
  readonly graph: OpenGraph;
  readonly messages: Messages;
}

const ZOOM_STEP = 1.5;

/** The commands that look at the board and leave it as it is. */
export function lookCommands(needs: Needs): Command[] {
  const { runner, surface, camera, editor, follower, picture, graph, messages } = needs;
  const { simulation } = runner;
  const zoom = (factor: number) => (): string => {
    camera.zoom(factor);
    return `Zoomed to ${Number(camera.scale.toPrecision(2))} pixels a cell.`;
  };
  const toggleLens = (): void => {
    editor.lens = !editor.lens;
    const hint = showsSprites({ simulation, camera })
      ? 'Numbers count neighbors, and eggs hatch next.'
      : 'Zoom in for counts and eggs.';
    if (editor.lens)
      messages.inform(
        `${hint} ${byTouch() ? 'Tap a cell' : 'Point at a cell, or tap it,'} to see why.`,
        () => editor.lens,
      );
    else messages.announce('The lens is off.');
  };
  const toggleGraph = async (): Promise<void> => {
    graph.value = graph.value ? undefined : (await surface.load(import('../panels/plot.tsx'))).Plot;
    messages.announce(graph.value ? 'Opened the graph.' : 'Closed the graph.');
  };
  const fit = (): string => {
    picture.fit();
    return 'The whole board is in view.';
  };
  const follow = async (): Promise<void> => {
    await surface.whileOpen(loadKernel());
    const { selection } = editor;
    if (follower.isOn && !selection) {
      follower.stop();
      return messages.announce('No longer following.');
    }
    editor.deselect();
    const what = follower.start(selection) ? 'spaceship' : selection ? 'selection' : 'whole pattern';
    messages.inform(`Following the ${what}.`, () => follower.isOn);
  };

  const lens: Row = { name: 'lens', label: 'Why', keys: [], pressed: () => editor.lens, run: toggleLens };
  const zooming: Row[] = [
    { name: 'zoom-in', label: 'Zoom in', keys: [']'], repeats: true, run: zoom(ZOOM_STEP) },
    { name: 'zoom-out', label: 'Zoom out', keys: ['['], repeats: true, run: zoom(1 / ZOOM_STEP) },
    { name: 'fit', label: 'Fit', keys: ['F'], run: fit },
  ];
  return inGroup('Look', [
    ...(simulation.can.foresee ? [lens] : []),
    { name: 'graph', label: 'Population graph', keys: [], pressed: () => !!graph.value, run: toggleGraph },
    ...(simulation.can.look ? zooming : []),
    ...(simulation.isGame
      ? []
      : [{ name: 'follow', label: 'Follow', keys: ['T'], pressed: () => follower.isOn, run: follow }]),
  ]);
}
