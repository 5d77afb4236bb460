import { inGroup, type Command } from '../../engine/controls/commands.ts';
import { suitsTree } from '../../life/cells/cells.ts';
import { downloadPattern, downloadSave } from '../files/downloads.ts';
import type { ExportNeeds } from '../files/pictures.ts';
import type { Row } from './table.ts';

/** The commands that open and download files. */
export function keepCommands(needs: ExportNeeds & { readonly fileInput: HTMLInputElement }): Command[] {
  const { simulation } = needs.runner;
  const picture = (kind: 'exportPng' | 'exportGif') => async (): Promise<void> =>
    (await needs.surface.load(import('../files/pictures.ts')))[kind](needs);
  const gif: Row = { name: 'export-gif', label: 'Export a GIF', keys: [], run: picture('exportGif') };
  return inGroup('Keep', [
    { name: 'open', label: 'Open a file', keys: [], run: () => needs.fileInput.click() },
    { name: 'download-save', label: 'Download a save', keys: [], run: () => downloadSave(simulation) },
    {
      name: 'download-rle',
      label: 'Download as RLE',
      keys: [],
      run: () => downloadPattern(simulation, 'rle'),
    },
    {
      name: 'download-mc',
      label: 'Download as macrocell',
      keys: [],
      shown: () => suitsTree(simulation.world),
      run: () => downloadPattern(simulation, 'mc'),
    },
    { name: 'export-png', label: 'Export a PNG', keys: [], run: picture('exportPng') },
    ...(simulation.can.runClock && !simulation.can.tick ? [gif] : []),
  ]);
}
