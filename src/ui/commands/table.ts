// The page's rows of the command table. With the engine's and the plugins', they drive every key, button and help line.
import { engineCommands, inGroup, type Command } from '../../engine/controls/commands.ts';
import { showsSprites } from '../../view/frame.ts';
import { askingFirst } from '../files/boards.ts';
import { copy, pasteByButton } from '../editing/clipboard.ts';
import { openBoardSettings } from '../dialogs/board-settings.ts';
import { openGoTo } from '../dialogs/go-to.ts';
import { openHelp } from '../dialogs/help.ts';
import { openMenu } from '../dialogs/menu.ts';
import type { Tool } from '../editing/editor.ts';
import { downloadRle, downloadSave } from '../files/files.ts';
import type { Playfield } from '../playfield.ts';
import { describeCell } from '../editing/pointed.ts';
import { askWorker } from '../jobs/worker-client.ts';

type Row = Omit<Command, 'group'>;

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  ArrowRight: [1, 0],
};
const PAN_PIXELS = 60;
const ZOOM_STEP = 1.5;

/** The engine's, the app's and the page's commands, less the keys that the plugins have taken. */
export function ownCommands(playfield: Playfield, taken: readonly string[]): Command[] {
  const commands = [
    ...engineCommands(playfield.driver),
    ...(playfield.host?.commands(playfield) ?? []),
    ...pageCommands(playfield),
  ];
  return commands.map((command) =>
    Object.assign(command, {
      keys: command.keys.filter((key) => !taken.includes(key)),
      run: command.name === 'undo' ? askingFirst(playfield, command.run) : command.run,
    }),
  );
}

function pageCommands(playfield: Playfield): Command[] {
  const { locked, turnBased } = playfield.environment.declarations;
  const free = !locked && !playfield.environment.hasOwnBoard;
  const goTo: Row = { name: 'go-to', label: 'Go to generation', keys: [], run: () => openGoTo(playfield) };
  const settings: Row = {
    name: 'settings',
    label: 'Board settings',
    keys: [],
    run: () => openBoardSettings(playfield),
  };
  return [
    ...inGroup('Time', turnBased || locked ? [] : [goTo]),
    ...inGroup('Board', free ? [settings] : []),
    ...inGroup('Edit', locked ? [] : editRows(playfield)),
    ...inGroup('Look', lookRows(playfield)),
    ...inGroup('Keep', keepRows(playfield)),
    ...inGroup('Tools', locked ? [] : toolRows(playfield)),
    ...inGroup('Stamp', locked ? [] : stampRows(playfield)),
    ...inGroup('Keyboard', keyboardRows(playfield)),
    ...inGroup('More', [
      { name: 'help', label: 'Help', keys: ['H', '?'], run: () => openHelp(playfield) },
      { name: 'menu', label: 'Menu', keys: [], run: () => openMenu(playfield) },
    ]),
  ];
}

function editRows(playfield: Playfield): Row[] {
  const { editor } = playfield;
  const openLibrary = async (): Promise<void> =>
    (await playfield.whileOpen(import('../dialogs/library.ts'))).openLibrary(playfield);
  return [
    { name: 'library', label: 'Patterns', keys: [], run: () => playfield.attempt(openLibrary) },
    {
      name: 'copy',
      label: 'Copy',
      keys: ['Ctrl+C'],
      run: () => playfield.attempt(() => copy(playfield, false)),
    },
    {
      name: 'cut',
      label: 'Cut',
      keys: ['Ctrl+X'],
      enabled: () => editor.selection !== undefined,
      run() {
        if (editor.selection) playfield.attempt(() => copy(playfield, true));
        else playfield.messages.inform('Select something to cut, with Shift and a drag or the arrows.');
      },
    },
    {
      name: 'paste',
      label: 'Paste',
      keys: ['Ctrl+V'],
      run: () => playfield.attempt(() => pasteByButton(playfield)),
    },
    {
      name: 'delete',
      get label() {
        return editor.selection ? 'Delete' : 'Clear the board';
      },
      // A Mac's delete key is called Backspace.
      keys: ['Delete', 'Backspace'],
      run() {
        const said = editor.selection ? 'Deleted the selection.' : 'Cleared the board.';
        editor.delete();
        return said;
      },
    },
  ];
}

function lookRows(playfield: Playfield): Row[] {
  const { viewport, population, environment } = playfield;
  const zoom = (factor: number) => (): string => {
    viewport.zoom(factor);
    return `Zoomed to ${Number(viewport.scale.toPrecision(2))} pixels a cell.`;
  };
  const toggleLens = (): void => {
    playfield.lens = !playfield.lens;
    const hint = showsSprites(playfield)
      ? 'Numbers count neighbors, and eggs hatch next.'
      : 'Zoom in for counts and eggs.';
    playfield.messages.inform(
      playfield.lens ? `${hint} Point at a cell, or tap it, to see why.` : 'The lens is off.',
    );
  };
  const fit = (): string => {
    playfield.fit();
    return 'The whole board is in view.';
  };
  const ruleOnly: Row[] = [
    { name: 'lens', label: 'Why', keys: [], pressed: () => playfield.lens, run: toggleLens },
    { name: 'identify', label: 'Identify', keys: [], run: () => identify(playfield) },
  ];
  return [
    ...(environment.declarations.changesGenerations ? [] : ruleOnly),
    {
      name: 'graph',
      label: 'Population graph',
      keys: [],
      pressed: () => population.shown,
      run() {
        playfield.attempt(async () =>
          population.toggle(await playfield.whileOpen(import('../panels/graph.ts'))),
        );
        return population.shown ? 'Closed the graph.' : 'Opened the graph.';
      },
    },
    { name: 'zoom-in', label: 'Zoom in', keys: [']'], repeats: true, run: zoom(ZOOM_STEP) },
    { name: 'zoom-out', label: 'Zoom out', keys: ['['], repeats: true, run: zoom(1 / ZOOM_STEP) },
    { name: 'fit', label: 'Fit', keys: ['F'], run: fit },
  ];
}

function identify({ editor, tasks, messages }: Playfield): void {
  const endWorker = askWorker(editor.selectedPattern(), undefined, (reply) => {
    task.end();
    if ('description' in reply) messages.inform(`${reply.description}.`);
    if ('error' in reply) messages.warn(reply.error);
  });
  const task = tasks.start('Identifying', endWorker);
}

function keepRows(playfield: Playfield): Row[] {
  const picture = (kind: 'exportPng' | 'exportGif') => (): void =>
    playfield.attempt(async () =>
      (await playfield.whileOpen(import('../files/pictures.ts')))[kind](playfield),
    );
  const gif: Row = { name: 'export-gif', label: 'Export a GIF', keys: [], run: picture('exportGif') };
  return [
    { name: 'open', label: 'Open a file', keys: [], run: () => playfield.fileInput.click() },
    { name: 'download-save', label: 'Download a save', keys: [], run: () => downloadSave(playfield) },
    { name: 'download-rle', label: 'Download as RLE', keys: [], run: () => downloadRle(playfield) },
    { name: 'export-png', label: 'Export a PNG', keys: [], run: picture('exportPng') },
    ...(playfield.environment.declarations.turnBased ? [] : [gif]),
  ];
}

function toolRows({ editor }: Playfield): Row[] {
  const tools: [Tool, string][] = [
    ['draw', 'Draw'],
    ['select', 'Select'],
    ['pan', 'Pan'],
  ];
  return tools.map(([tool, label]) => ({
    name: tool,
    label,
    keys: [],
    pressed: () => editor.tool === tool,
    run() {
      editor.tool = tool;
      return `A drag will ${tool}.`;
    },
  }));
}

function stampRows({ editor, messages }: Playfield): Row[] {
  const row = (
    name: string,
    label: string,
    key: string,
    move: (x: number, y: number) => [number, number],
  ): Row => ({
    name,
    label,
    keys: [key],
    run() {
      if (!editor.stamp) return 'There is no stamp. Paste, or choose a pattern.';
      if (editor.transformStamp(move)) return `${label}: done.`;
      return messages.inform('Turned that way, it would not fit on this board.');
    },
  });
  return [
    row('turn-left', 'Turn left', '<', (x, y) => [y, -x]),
    row('turn-right', 'Turn right', '>', (x, y) => [-y, x]),
    row('flip-x', 'Flip left to right', 'X', (x, y) => [-x, y]),
    row('flip-y', 'Flip top to bottom', 'Y', (x, y) => [x, -y]),
  ];
}

function keyboardRows(playfield: Playfield): Row[] {
  const { editor, viewport, environment } = playfield;
  const { locked, clickHandlers, commands, heldKeys } = environment.declarations;
  const arrowsTaken = [...commands, ...heldKeys].some(({ keys }) => keys.some((key) => key in ARROWS));

  function arrow(key = '', selecting = false): string | void {
    const [dx, dy] = ARROWS[key];
    if (!selecting && !editor.cursor && !editor.stamp)
      return viewport.pan(-dx * PAN_PIXELS, -dy * PAN_PIXELS);
    editor.moveCursor(dx, dy, selecting);
    const { selection } = editor;
    return selection
      ? `Selected ${selection.width} by ${selection.height}.`
      : describeCell(playfield, editor.showCursor());
  }

  function enter(): string {
    const shown = editor.cursor !== undefined;
    const cell = editor.showCursor();
    if (editor.stamp) return editor.land() ? `Stamped at ${cell.x}, ${cell.y}.` : '';
    if (shown && clickHandlers.length > 0) playfield.driver.click(cell.x, cell.y);
    else if (shown) editor.paint(cell, cell, !editor.isOccupied(cell));
    return describeCell(playfield, cell);
  }

  const arrows = Object.keys(ARROWS);
  const cursor: Row = {
    name: 'cursor',
    label: 'Show the cell cursor, then use it',
    keys: ['Enter'],
    run: enter,
  };
  const select: Row = {
    name: 'select-by-key',
    label: 'Select',
    keys: arrows.map((key) => `Shift+${key}`),
    repeats: true,
    run: (key) => arrow(key, true),
  };
  return [
    ...(locked && (clickHandlers.length === 0 || arrowsTaken) ? [] : [cursor]),
    {
      name: 'arrows',
      label: 'Pan, or move the cell cursor',
      keys: arrows,
      repeats: true,
      run: (key) => arrow(key),
    },
    ...(locked ? [] : [select]),
    { name: 'cancel', label: 'Cancel', keys: ['Escape'], run: () => cancel(playfield) },
  ];
}

/** Puts away the most recent thing first. */
function cancel({ driver, tasks, editor, messages }: Playfield): string {
  if (driver.jump) driver.cancelJump();
  else if (tasks.current) tasks.current.end();
  else if (editor.stamp) editor.stamp = undefined;
  else if (editor.selection) editor.deselect();
  else if (editor.cursor) editor.cursor = undefined;
  else messages.dismiss();
  return 'Canceled.';
}
