// What lies over the board for someone who touches: a thumb stick for each stick, and the game's buttons.
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { isLocal } from '../../session/commands.ts';
import { REACH, Thumbs, type ThumbNeeds } from '../input/thumbs.ts';
import type { Page } from '../page.ts';
import { isPausedGame } from '../pausing.ts';
import styles from '../styles/touch.css?inline';
import { Controls, groupsOf } from './game-controls.tsx';
import { useLive } from './live.ts';

interface Props extends ThumbNeeds, Pick<Page, 'commands'> {
  /** For a layout that has the buttons in a panel. */
  readonly sticksOnly?: boolean;
}

/** It covers the positioned element that it is put in. */
export function TouchControls(props: Props): JSX.Element {
  const { runner, commands, sticksOnly } = props;
  const [thumbs] = useState(() => new Thumbs(props));
  useLayoutEffect(() => thumbs.listen(), []);
  const inUse = useLive(() => thumbs.inUse);
  const isOn = useLive(
    () => !runner.waiting && !isPausedGame(runner) && runner.simulation.play.result === null,
  );
  const ownSeat = useLive(() => runner.pilot?.seat);
  // On one device, each seat has its part of the screen. In a room, the device's own seat has all of it.
  const seats = ownSeat === undefined ? runner.simulation.registry.seats.names : [];
  const groups = sticksOnly
    ? []
    : groupsOf(commands, false).filter(({ members }) => isLocal(runner, members[0]));
  const buttonsOf = (seat?: string): JSX.Element[] =>
    groups
      .filter(({ members }) => seats[members[0].seat ?? -1] === seat)
      .map((group, i) => <Controls key={i} {...group} commands={commands} />);
  return (
    <div class="lf-touch" hidden={!inUse || !isOn} style={{ '--reach': `${REACH}px` }}>
      <style>{styles}</style>
      {thumbs.sticks.map(({ name, label, seat }, i) => (
        <ThumbStick key={name} thumbs={thumbs} name={name} column={i}>
          <b>{seats[seat ?? -1]}</b>
          {label}
        </ThumbStick>
      ))}
      <div class="lf-touch-buttons" onContextMenu={keepMenuAway} data-sticks={thumbs.sticks.length}>
        {seats.map((seat) => (
          <div key={seat} class="lf-seat">
            {buttonsOf(seat)}
          </div>
        ))}
        {buttonsOf()}
      </div>
    </div>
  );
}

const keepMenuAway = (event: Event): void => event.preventDefault();

function ThumbStick(props: {
  thumbs: Thumbs;
  name: string;
  column: number;
  children: ComponentChildren;
}): JSX.Element {
  const { thumbs, name, column, children } = props;
  const element = useRef<HTMLDivElement>(null);
  const pushed = useLive(() => {
    const thumb = [...thumbs.down.values()].find(({ stick }) => stick === name);
    const box = thumb && element.current?.parentElement?.getBoundingClientRect();
    if (!thumb || !box) return undefined;
    const { start, tilt } = thumb;
    return { left: `${start.x - box.x}px`, top: `${start.y - box.y}px`, '--x': tilt.x, '--y': tilt.y };
  });
  const style = pushed ?? { '--across': column / (thumbs.columns - 1) };
  return (
    <div
      ref={element}
      class={pushed ? 'lf-stick lf-down' : 'lf-stick'}
      style={style}
      data-testid="stick"
      aria-hidden="true"
    >
      <span>{children}</span>
    </div>
  );
}
