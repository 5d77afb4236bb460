// Zooming by key, by button and by wheel.
import type { JSX } from 'preact';
import { pixelAt } from '../page/input/pointer.ts';
import type { Page } from '../page/page.ts';
import { useLive } from '../page/panels/live.ts';
import { Group } from '../page/panels/toolbars.tsx';
import type { Surface } from '../page/surface.ts';
import { inGroup, type Command } from '../session/commands.ts';
import { clamp, type BoardCamera } from '../view/camera.ts';

const ZOOM_STEP = 1.5;

export function zoomCommands(needs: Pick<Page, 'simulation' | 'camera' | 'picture'>): Command[] {
  const { simulation, camera, picture } = needs;
  const zoom = (factor: number) => (): string => {
    camera.zoom(factor);
    return `Zoomed to ${Number(camera.scale.toPrecision(2))} pixels a cell.`;
  };
  const fit = (): string => {
    picture.fit();
    return simulation.can.look ? 'The whole board is in view.' : 'The zoom is as it was at first.';
  };
  if (camera.locked) return [];
  return inGroup('Look', [
    { name: 'zoom-in', label: 'Zoom in', keys: [']'], repeats: true, run: zoom(ZOOM_STEP) },
    { name: 'zoom-out', label: 'Zoom out', keys: ['['], repeats: true, run: zoom(1 / ZOOM_STEP) },
    { name: 'fit', label: 'Fit', keys: ['F'], run: fit },
  ]);
}

/** Fit, once the player has moved the view. An unbounded board always has it, and Follow too. */
export function ViewButtons(props: Pick<Page, 'simulation' | 'camera' | 'commands'>): JSX.Element | null {
  const { simulation, camera, commands } = props;
  const useful = useLive(() =>
    simulation.registry.follow ? camera.magnified !== 1 : !camera.fitted || simulation.world.grid.endless,
  );
  const names = useLive(() => (simulation.world.grid.endless ? ['follow', 'fit'] : ['fit'])) ?? [];
  return useful && !camera.locked ? <Group label="View" commands={commands} names={names} /> : null;
}

export function listenToWheel(surface: Surface, camera: BoardCamera): void {
  function onWheel(event: WheelEvent): void {
    // In someone else's page, the wheel scrolls that page until the playfield has been chosen.
    if (!surface.hasInput || camera.locked) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    // A pinch on a trackpad arrives as a wheel with Ctrl, in much smaller steps.
    camera.zoom(2 ** clamp(-pixels / (event.ctrlKey ? 70 : 300), -1, 1), pixelAt(surface, camera, event));
  }
  surface.board.addEventListener('wheel', onWheel, { signal: surface.signal, passive: false });
}
