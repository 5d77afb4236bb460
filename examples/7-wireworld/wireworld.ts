// An automaton of your own. In WireWorld, electrons run along wires: here, from a clock through a diode.
import { parsePattern, type Plugin } from 'lifefield';

const [EMPTY, HEAD, TAIL, WIRE] = [0, 1, 2, 3];

/** The rule `//4` only says that there are four states, which RLE writes as a dot, A, B and C. */
const CIRCUIT = parsePattern('#CXRLE Pos=1,2\nx = 20, y = 3, rule = //4\n.BA2C6.2C$C4.7C.7C$.4C6.2C!');

export const wireWorld: Plugin = {
  name: 'WireWorld',
  board: { width: 22, height: 7, pattern: CIRCUIT },
  setup(game) {
    game.setRule({
      states: [
        { name: 'empty' },
        { name: 'electron head', look: { shape: 'square', tint: 0x1d63ed } },
        { name: 'electron tail', look: { shape: 'square', tint: 0xe0323c } },
        { name: 'wire', look: { shape: 'square', tint: 0xf0a202 } },
      ],
      next(state, around) {
        if (state !== WIRE) return [EMPTY, TAIL, WIRE][state];
        const heads = around.filter((neighbor) => neighbor === HEAD).length;
        return heads === 1 || heads === 2 ? HEAD : WIRE;
      },
    });
  },
};
