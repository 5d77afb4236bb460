// A gamepad either plays the game, or chooses among the buttons of a card, a dialog or a game that stands still.
import { DIRECTIONS, SIDES, type Side } from '../../interfaces/input.ts';
import type { Point } from '../../life/cells/cell-set.ts';
import { ROOM_LIMIT } from '../../life/limits.ts';
import { choose, chosenIn, moveChoice, shownIn, usualIn } from '../input/choosing.ts';
import type { Page } from '../page.ts';
import { isPausedGame } from '../pausing.ts';
import { bindingOf, stickOn } from './bindings.ts';
import { readPads, type PadPress } from './reading.ts';
import { seatPads } from './seating.ts';

type Needs = Pick<Page, 'runner' | 'surface' | 'commands' | 'dialogs'>;

const [FIRST_REPEAT_MS, REPEAT_MS] = [400, 140];
/** A card that breaks into play takes no press until the buttons have rested this long. */
const REST_MS = 500;
/** While the root has this class, the pad was the last thing used, and the focus has a ring. */
const IN_USE = 'lf-by-pad';

/** Tells a press, or a stick, from the same one of another seat. */
const idOf = ({ name, seat }: PadPress): string => `pad ${seat} ${name}`;

/** Returns a function to call with the pads in each frame. */
export function playByPad({ runner, surface, commands, dialogs }: Needs): (pads: Gamepad[]) => void {
  const { root, signal } = surface;
  const { simulation, holds } = runner;
  /** When each press that is down will repeat. It is never, for one that is left over from before a card came or went. */
  const due = new Map<string, number>();
  const bySeat = seatPads(runner);
  let wasChoosing = true;
  /** Whether Start has gone to the buttons of a game that has no clock to pause. */
  let isBrowsing = false;
  let usual: HTMLElement | undefined;
  /** Whether the player asked for the card that is coming. */
  let isInvited = false;
  let deafUntil = 0;

  function scopeOfChoice(): Element | undefined {
    const isStill = isBrowsing || runner.waiting || isPausedGame(runner) || simulation.play.result !== null;
    return root.querySelector('dialog[open]') ?? shownIn(root, '.lf-card')[0] ?? (isStill ? root : undefined);
  }

  function play(press: PadPress, isFresh: boolean, isDue: boolean): void {
    const { command, key } = bindingOf(press, commands, simulation.registry.sticks);
    if (command?.held) {
      if (press.way || due.get(idOf(press)) !== Infinity) command.held.press(idOf(press));
    } else if (command) {
      if (!press.isLesser && (isFresh || (isDue && command.repeats))) commands.run(command, key);
    } else if (isFresh && ['Start', 'Back'].includes(press.name)) {
      const [card] = commands.named('pause');
      if (card) commands.run(card);
      else runner.pause();
      isBrowsing = !card && !isPausedGame(runner);
      isInvited = true;
    }
  }

  function steer(tilts: Record<Side, Point>[]): void {
    for (let seat = 0; seat < ROOM_LIMIT; seat++)
      for (const side of SIDES) {
        const [stick, tilt] = [stickOn(side, seat, simulation.registry.sticks), tilts[seat]?.[side]];
        const id = idOf({ name: side, seat });
        if (stick && tilt && (tilt.x || tilt.y)) holds.push(id, { name: stick.name, ...tilt });
        else holds.release(id);
      }
  }

  function pressIn(scope: Element, press: PadPress): void {
    const { name, way } = press;
    if (way) return moveChoice(scope, DIRECTIONS[way]);
    if (name === 'A') return chosenIn(scope)?.click();
    const leaves = ['B', 'Start', 'Back'].includes(name);
    if (dialogs.isOpen) return leaves ? dialogs.close() : undefined;
    if (simulation.play.result !== null) {
      const { command } = bindingOf(press, commands, []);
      if (command?.pad && command.when === 'over') commands.run(command);
      else if (name === 'Start') usual?.click();
    } else if (leaves && !(name === 'B' && runner.waiting)) {
      isBrowsing = false;
      if (scope === root) runner.resume();
      else usual?.click();
    }
  }

  /** In a frame, or in someone else's page, a press takes the focus if it may. Only then is the pad the game's. */
  function isHeard(hasFresh: boolean): boolean {
    const isAway = (): boolean => window.top !== window && !document.hasFocus();
    const isFree = document.activeElement === document.body;
    if (!surface.hasInput && !isFree) return false;
    if (hasFresh && (isFree || isAway())) surface.focusBoard();
    return !isAway();
  }

  for (const type of ['keydown', 'pointerdown'])
    window.addEventListener(type, () => root.classList.remove(IN_USE), { signal, capture: true });

  return (pads) => {
    const now = performance.now();
    const readings = bySeat(pads).map((own, seat) => readPads(own, (name) => due.has(idOf({ name, seat }))));
    const presses = readings.flatMap((reading, seat) => reading.presses.map((press) => ({ ...press, seat })));
    const fresh = presses.filter((press) => !due.has(idOf(press)));
    const heard = isHeard(fresh.some(({ way }) => !way));
    const scope = scopeOfChoice();
    const hasSwitched = Boolean(scope) !== wasChoosing;
    wasChoosing = Boolean(scope);
    if (hasSwitched) [deafUntil, isInvited] = [scope && !isInvited ? now + REST_MS : 0, false];
    if (heard && fresh.length > 0) root.classList.add(IN_USE);

    const latest = scope && usualIn(scope);
    if (heard && root.classList.contains(IN_USE)) {
      if (scope && (latest !== usual || !chosenIn(scope))) choose(latest);
      else if (!scope && hasSwitched) surface.focusBoard();
    }
    usual = latest;

    for (const id of due.keys()) {
      const isDown = presses.some((press) => idOf(press) === id);
      if (!isDown || scope || !heard) holds.release(id);
      if (!isDown) due.delete(id);
      else if (hasSwitched) due.set(id, Infinity);
    }
    steer(heard && !scope ? readings.map(({ tilts }) => tilts) : []);
    for (const press of presses) {
      const isFresh = fresh.includes(press);
      const isDue = now >= (due.get(idOf(press)) ?? now);
      if (isDue) due.set(idOf(press), now + (isFresh ? FIRST_REPEAT_MS : REPEAT_MS));
      if (!heard) continue;
      if (!scope) play(press, isFresh, isDue);
      else if (now < deafUntil) deafUntil = isFresh && !press.way ? now + REST_MS : deafUntil;
      else if (press.way ? isDue && !press.isLesser : isFresh) pressIn(scope, press);
    }
  };
}
