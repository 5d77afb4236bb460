import type { JSX } from 'preact';
import type { Simulation } from '../../engine/state/simulation.ts';
import { useLive } from '../../page/panels/live.ts';

/** The name, author and comments of the pattern that was opened, folded away until they are wanted. */
export function AboutCard({ simulation }: { simulation: Simulation }): JSX.Element | null {
  const about = useLive(() => simulation.provenance.about, Object.is);
  const notes = [about?.author && `By ${about.author}`, ...(about?.comments ?? [])]
    .filter(Boolean)
    .join('\n');
  if (!(about?.name ?? notes)) return null;
  return (
    <details class="lf-about">
      <summary>{about?.name ?? 'About this pattern'}</summary>
      <p tabIndex={0}>{notes || 'The file has no comments.'}</p>
    </details>
  );
}
