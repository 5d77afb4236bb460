import type { JSX } from 'preact';
import { nameOfState } from '../../view/sprites/state-looks.ts';
import type { Parts } from '../parts.ts';
import { useListener, useLive } from '../../page/panels/live.ts';

/** The choice of which state to draw, under a rule that has more than two. */
export function Pen(props: Pick<Parts, 'simulation' | 'editor' | 'surface'>): JSX.Element | null {
  const { simulation, editor, surface } = props;
  const states = useLive(() => (editor.isDrawing ? simulation.world.rule.states : 2)) ?? 2;
  const pen = useLive(() => editor.pen);
  const onChange = useListener((event) => {
    const select = event.target as HTMLSelectElement;
    editor.pen = Number(select.value);
    // By keyboard each arrow is a change, and the list has to keep the focus.
    if (select.matches(':hover') || !select.matches(':focus-visible')) surface.focusBoard();
  });
  if (states === 2) return null;
  return (
    <select class="lf-pen" aria-label="State to draw" value={pen} onChange={onChange}>
      {Array.from({ length: states - 1 }, (_, i) => (
        <option key={i} value={i + 1}>
          Draw: {nameOfState(simulation, i + 1)}
        </option>
      ))}
    </select>
  );
}
