import type { JSX } from 'preact';
import type { LayoutNeeds } from '../page.ts';
import { TouchControls } from './touch-controls.tsx';

/** What the panel layout loads for a game with sticks. Its buttons are in the panel already. */
export function PanelSticks(needs: LayoutNeeds): JSX.Element {
  return <TouchControls {...needs} sticksOnly />;
}
