// Stand-ins for a gamepad and for fingers.

const BUTTONS = 'A B X Y LB RB LT RT Back Start L3 R3 up down left right'.split(' ');

/** Plugs a gamepad into a page or a frame. Each method returns once the page has had a frame to read it. */
export function gamepadIn(page, index = 1) {
  const set = (names, axes = [0, 0, 0, 0]) =>
    page.evaluate(
      async ([at, pad]) => {
        (window.pads ??= [null, null, null, null])[at] = pad;
        navigator.getGamepads = () => window.pads;
        for (let i = 0; i < 2; i++) await new Promise(requestAnimationFrame);
      },
      [
        index,
        names && {
          index,
          mapping: 'standard',
          axes,
          buttons: BUTTONS.map((name) => ({ pressed: names.includes(name) })),
        },
      ],
    );
  return {
    hold: set,
    unplug: () => set(null),
    async press(...names) {
      for (const name of names) for (const down of [[name], []]) await set(down);
    },
  };
}

/** Returns a function that puts the fingers at some points. */
export async function fingersOn(page) {
  const session = await page.context().newCDPSession(page);
  return (type, ...points) =>
    session.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: points.map((point, id) => ({ id, ...point })),
    });
}

export async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}
