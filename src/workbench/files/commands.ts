import { suitsTree } from '../../life/cells/cells.ts';
import { downloadSave } from '../../page/downloads.ts';
import { inGroup, type Command, type Row } from '../../session/commands.ts';
import { downloadPattern } from './patterns.ts';
import type { ExportNeeds } from './pictures.ts';

/** The commands that open and download files. */
export function keepCommands(needs: ExportNeeds & { readonly fileInput: HTMLInputElement }): Command[] {
  const { simulation } = needs.runner;
  const picture = (kind: 'exportPng' | 'exportGif') => async (): Promise<void> =>
    (await needs.surface.load(import('./pictures.ts')))[kind](needs);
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
