// One loop of frames for all the boards that are moving. When none is, there is no loop.

/** Milliseconds of a frame that all the boards together may spend on generations. */
const FRAME_BUDGET = 12;

/** Does one board's work for a frame, and returns whether it wants another. */
type Animation = (hasTime: () => boolean) => boolean;

const animations = new Set<Animation>();
let request: number | undefined;

export function animate(animation: Animation): void {
  animations.add(animation);
  request ??= requestAnimationFrame(frame);
}

export function stopAnimating(animation: Animation): void {
  animations.delete(animation);
}

function frame(): void {
  // The next one is asked for first, so that a board that throws does not stop the others.
  request = animations.size > 0 ? requestAnimationFrame(frame) : undefined;
  const share = FRAME_BUDGET / animations.size;
  for (const animation of Array.from(animations)) {
    const deadline = performance.now() + share;
    animations.delete(animation);
    if (animation(() => performance.now() < deadline)) animations.add(animation);
  }
}
