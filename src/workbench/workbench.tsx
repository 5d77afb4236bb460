// The hobbyist's tools, as a feature of a page. This file makes them and joins them, and none imports this.
import { openMenu } from '../page/dialogs/menu.tsx';
import type { Page } from '../page/page.ts';
import { addIcons } from '../page/panels/icons.tsx';
import { byTouch } from '../page/surface.ts';
import { listenToPaste } from './editing/clipboard.ts';
import { editingCommands } from './editing/commands.ts';
import { ContextBar } from './editing/context-bar.tsx';
import { Editor } from './editing/editor.ts';
import { editingGesture } from './editing/gestures.ts';
import { Pen } from './editing/pen.tsx';
import { AboutCard } from './files/about-card.tsx';
import { keepCommands } from './files/commands.ts';
import { listenToFiles, type SaveHooks } from './files/open-file.ts';
import { downloadPattern } from './files/patterns.ts';
import { Follower } from './follower.ts';
import { WORKBENCH_ICONS } from './icons.ts';
import { TOOL_LAYERS } from './layers/tool-layers.ts';
import { boardCommands } from './settings/commands.ts';
import { WATCHING_SPEED } from './speed/by-kernel.ts';
import { fasterWays } from './speed/by-worker.ts';
import { timeCommands } from './speed/commands.ts';
import { addSpeed } from './speed/going-back.ts';
import { loadKernel } from './speed/kernel.ts';
import { Overflow } from './speed/vast.ts';
import { Coordinates, StatusBar } from './status-bar.tsx';
import { AshWatch } from './why/ash-watch.ts';
import { lookCommands } from './why/commands.ts';
import { GraphCard, type OpenGraph } from './why/graph-card.tsx';
import { identifyCommands } from './why/identify.ts';
import { Lens, Reason } from './why/lens.tsx';
import { Settling } from './why/settling.ts';
import { Trail } from './why/trail.ts';
import { listenToWheel, ViewButtons, zoomCommands } from './zoom.tsx';
import styles from './workbench.css?inline';

/** Makes a page the playfield. A tool that the page's skin leaves out, or its game rules out, is not offered. */
export function attachWorkbench(page: Page, saves: SaveHooks = {}): { follower: Follower } {
  const { simulation, runner, surface, skin, camera, cursor, picture, messages, dialogs, commands } = page;
  const offers = (name: string): boolean => !skin.leftOut.includes(name);
  const mayEdit = simulation.can.edit && offers('draw');
  const editor = new Editor(runner, cursor);
  const lens = new Lens(simulation);
  const follower = new Follower(simulation, camera);
  const trail = new Trail(simulation);
  const settling = new Settling(simulation);
  const ash = new AshWatch(simulation, settling, surface.signal);
  const graph: OpenGraph = {};
  const parts = { ...page, editor, lens, follower, ash, graph };
  const fileInput = listenToFiles(surface, { ...page, saves }, offers('open'));
  listenToWheel(surface, camera);
  if (mayEdit) listenToPaste(parts);

  addSpeed(runner, fasterWays(simulation, surface.signal));
  // The plain first screen runs on entities alone. A command that must have the kernel reports its failure to load.
  const warmUp = (): void => void loadKernel().catch(() => {});
  for (const type of ['keydown', 'pointerdown', 'drop'])
    addEventListener(type, warmUp, { capture: true, signal: surface.signal });

  cursor.tools = {
    get usePointer() {
      return mayEdit || lens.isOn;
    },
    get onlyPoint() {
      return lens.isOn && !editor.stamp && !simulation.can.click;
    },
    get marks() {
      return { ...editor.marks, lens: lens.isOn, found: lens.found };
    },
    layers: TOOL_LAYERS,
    gesture: (start, event) => (mayEdit ? editingGesture(parts, start, event) : undefined),
    explain: (cell) => lens.explain(cell),
  };

  addIcons(WORKBENCH_ICONS);
  page.attach({
    styles,
    commands: [
      ...timeCommands(runner),
      ...boardCommands(parts),
      ...(mayEdit ? editingCommands(parts) : []),
      ...lookCommands(parts),
      ...zoomCommands(parts),
      ...identifyCommands(parts),
      ...keepCommands({ ...parts, fileInput }),
      // Here the Menu is much used, so it must not wait to be loaded.
      ...commands.named('menu').map((menu) => ({ ...menu, run: () => openMenu(dialogs, commands) })),
    ],
    panels: {
      top: offers('figures') && <StatusBar runner={runner} />,
      about: <AboutCard simulation={simulation} />,
      context: (
        <>
          <ContextBar runner={runner} editor={editor} commands={commands} />
          <Reason lens={lens} cursor={cursor} ash={ash} />
        </>
      ),
      corner: (
        <>
          <Coordinates cursor={cursor} />
          {mayEdit && <Pen simulation={simulation} editor={editor} surface={surface} />}
          <ViewButtons simulation={simulation} camera={camera} commands={commands} />
        </>
      ),
      side: <GraphCard graph={graph} trail={trail} />,
    },
    remark() {
      const [census] = ash.hasAsh ? commands.named('census') : [];
      const text =
        settling.describe(byTouch() ? 'Restart or draw to go on.' : undefined) ??
        (census && 'The board has settled: nothing on it will meet again.');
      const list = census ? [{ label: census.label, run: () => commands.run(census) }] : [];
      return text ? { text, problem: false, offers: list } : undefined;
    },
    offerFor(error) {
      if (!(error instanceof Overflow)) return undefined;
      const { pattern } = error;
      return {
        label: 'Download it',
        run: () => downloadPattern(simulation, pattern.tree ? 'mc' : 'rle', pattern),
      };
    },
    frame() {
      const now = performance.now();
      if (runner.clockwork.speed > WATCHING_SPEED || simulation.world.grid.endless) warmUp();
      if (mayEdit && surface.board.dataset.tool !== editor.tool) surface.board.dataset.tool = editor.tool;
      follower.update(picture.prefersStill ? undefined : now);
      ash.update(lens.isOn && cursor.pointed !== undefined, now);
    },
    changed(change) {
      // Any message is about the marked objects, whose marks now go.
      if (lens.found) messages.moveOn();
      if (change.replaced) editor.deselect();
      lens.found = undefined;
      for (const listener of [trail, settling, ash, follower]) listener.changed(change);
    },
    worldReplaced: () => editor.putAway(),
    close: () => fileInput.remove(),
  });
  return { follower };
}
