// What lies over the board for someone who touches: a thumb stick for each stick, and the game's buttons.
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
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
  const groups = sticksOnly ? [] : groupsOf(commands, false);
  return (
    <div class="lf-touch" hidden={!inUse || !isOn} style={{ '--reach': `${REACH}px` }}>
      <style>{styles}</style>
      {thumbs.sticks.map(({ name, label }, i) => (
        <ThumbStick key={name} thumbs={thumbs} name={name} label={label} column={i} />
      ))}
      <div class="lf-touch-buttons" onContextMenu={keepMenuAway} data-sticks={thumbs.sticks.length}>
        {groups.map((group, i) => (
          <Controls key={i} {...group} commands={commands} />
        ))}
      </div>
    </div>
  );
}

const keepMenuAway = (event: Event): void => event.preventDefault();

function ThumbStick(props: { thumbs: Thumbs; name: string; label: string; column: number }): JSX.Element {
  const { thumbs, name, label, column } = props;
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
      <span>{label}</span>
    </div>
  );
}
