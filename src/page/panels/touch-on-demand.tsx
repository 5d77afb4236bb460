import type { JSX } from 'preact';
import type { LayoutNeeds } from '../page.ts';
import { useLoaded } from './live.ts';

/** Most games with a panel have no sticks, and so never load the touch controls. */
export function TouchOnDemand(props: LayoutNeeds & { sticksOnly: boolean }): JSX.Element | undefined {
  const loaded = useLoaded(props, () => import('./touch-controls.tsx'));
  return loaded && <loaded.TouchControls {...props} />;
}
