import creature from '../../../assets/creature.svg?raw';
import egg from '../../../assets/egg.svg?raw';

const inMood = (mood: string): string => creature.replace('class="content"', `class="${mood}"`);

/** The creature with the face for each fate, a pale one that takes a tint well, and a pale one that is dying. */
export const CREATURES = {
  content: creature,
  lonely: inMood('lonely'),
  crowded: inMood('crowded'),
  unlucky: inMood('unlucky'),
  pale: inMood('pale'),
  old: inMood('old'),
};

export const EGG = egg;

export const COLORS = { pane: 0xf1f7fd, grid: 0xe0323c, ink: 0x14304a, creature: 0x0b8571, mark: 0x1d63ed };

const svg = (body: string): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="100" height="100" viewBox="0 0 100 100" font-family="sans-serif" font-weight="bold" text-anchor="middle">${body}</svg>`;

const COUNTS = [0, 1, 2, 3, 4, 5, 6, 7, 8];

/** The lens's neighbor counts: plain on an empty cell, and as a badge on a creature or an egg. */
export const NUMBERS = COUNTS.map((n) =>
  svg(`<text x="50" y="66" font-size="46" fill="#5b7088">${n}</text>`),
);
export const BADGES = COUNTS.map((n) =>
  svg(
    `<circle cx="77" cy="23" r="22" fill="#14304a"/><text x="77" y="36" font-size="37" fill="#fff">${n}</text>`,
  ),
);

/** A URL for a sprite, which is either SVG text or a URL already. */
export function urlOf(sprite: string): string {
  return sprite.trimStart().startsWith('<') ? `data:image/svg+xml,${encodeURIComponent(sprite)}` : sprite;
}
