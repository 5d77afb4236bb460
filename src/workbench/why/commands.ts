import { byTouch } from '../../page/surface.ts';
import { inGroup, type Command, type Row } from '../../session/commands.ts';
import { showsSprites } from '../../view/frame.ts';
import type { Parts } from '../parts.ts';
import { loadKernel } from '../speed/kernel.ts';

/** The commands that look at the board and leave it as it is. */
export function lookCommands(needs: Omit<Parts, 'ash'>): Command[] {
  const { runner, surface, camera, editor, follower, lens, graph, messages } = needs;
  const { simulation } = runner;
  const toggleLens = (): void => {
    lens.isOn = !lens.isOn;
    const hint = showsSprites({ simulation, camera })
      ? 'Numbers count neighbors, and eggs hatch next.'
      : 'Zoom in for counts and eggs.';
    if (lens.isOn)
      messages.inform(
        `${hint} ${byTouch() ? 'Tap a cell' : 'Point at a cell, or tap it,'} to see why.`,
        () => lens.isOn,
      );
    else messages.announce('The lens is off.');
  };
  const toggleGraph = async (): Promise<void> => {
    graph.Plot = graph.Plot ? undefined : (await surface.load(import('./plot.tsx'))).Plot;
    messages.announce(graph.Plot ? 'Opened the graph.' : 'Closed the graph.');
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

  const why: Row = { name: 'lens', label: 'Why', keys: [], pressed: () => lens.isOn, run: toggleLens };
  return inGroup('Look', [
    ...(simulation.can.foresee ? [why] : []),
    { name: 'graph', label: 'Population graph', keys: [], pressed: () => !!graph.Plot, run: toggleGraph },
    ...(simulation.isGame
      ? []
      : [{ name: 'follow', label: 'Follow', keys: ['T'], pressed: () => follower.isOn, run: follow }]),
  ]);
}
