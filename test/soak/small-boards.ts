// Ordinary boards and the games that take turns, which random input alone gets far into.
import { giveRandomInput } from './input.ts';
import { show } from './steps.ts';

const ADDRESSES = ['?size=30', '?edges=none', '?game=duel', '?game=gardener', '?game=learn'];

export const smallBoards = Object.fromEntries(
  ADDRESSES.map((address) => [
    `play at ${address}`,
    async ({ page }) => {
      await show(page, address);
      await giveRandomInput(page, 25);
    },
  ]),
);
