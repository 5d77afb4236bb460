import creature from '../../../assets/creature.svg?raw';

/** The class on the root of the SVG chooses its color and its face. */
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

const white = (shape: string): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-1 -1 2 2" fill="#fff"><${shape}/></svg>`;

/** The sprite for each `shape` of a look. */
export const SHAPES = { circle: white('circle r="1"'), square: white('path d="M-2-2h4v4h-4"') };

export const COLORS = { pane: 0xf1f7fd, grid: 0xe0323c, ink: 0x14304a, creature: 0x0b8571, mark: 0x1d63ed };

/** A URL for a sprite, which is either SVG text or a URL already. */
export function urlOf(sprite: string): string {
  return sprite.trimStart().startsWith('<') ? `data:image/svg+xml,${encodeURIComponent(sprite)}` : sprite;
}
