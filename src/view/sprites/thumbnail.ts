import { lowestBit } from '../../life/cells/cell-set.ts';
import { isTree, type Cells } from '../../life/cells/cells.ts';
import { urlOf } from './art.ts';

/** The URL of a small picture of some cells, with a dot for each. Past `across` dots a side, a dot stands for several. */
export function thumbnail(life: Cells, across = Infinity): string {
  const cells = isTree(life) ? life.shrunk(across) : life;
  const { x = 0, y = 0, width = 1, height = 1 } = cells.bounds ?? {};
  const block = Math.max(1, Math.ceil(Math.max(width, height) / across));
  const [columns, rows] = [Math.ceil(width / block), Math.ceil(height / block)];
  const places = new Set<number>();
  const { words } = cells;
  for (let i = 0; i < words.length; i += 3) {
    for (let bits = words[i + 2]; bits !== 0;) {
      const column = Math.floor((words[i] + lowestBit(bits) - x) / block);
      places.add(Math.floor((words[i + 1] - y) / block) * columns + column);
      // The rest of this dot's cells in the word are passed over.
      const next = x + (column + 1) * block - words[i];
      bits = next < 32 ? bits & (-1 << next) : 0;
    }
  }
  const dots = Array.from(places, (place) => `M${place % columns} ${Math.floor(place / columns)}h0`).join('');
  const side = Math.max(columns, rows, 4) * 1.25;
  const box = [(columns - 1 - side) / 2, (rows - 1 - side) / 2, side, side].join(' ');
  const stroke = `stroke="#0b8571" stroke-linecap="round" stroke-width="${Math.max(0.92, side / 70)}"`;
  return urlOf(
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${box}"><path ${stroke} d="${dots}"/></svg>`,
  );
}
