import { applyPalette, GIFEncoder, quantize } from 'gifenc';
import { download } from '../dom.ts';
import { fileName } from './files.ts';
import type { Playfield } from '../playfield.ts';
import { Viewport } from '../../view/camera.ts';

const GIF_FRAMES = 60;
const GIF_SIDE = 480;

/** Downloads the board as it is in view. */
export async function exportPng(playfield: Playfield): Promise<void> {
  const { environment, viewport, lens } = playfield;
  const name = fileName(playfield, 'png');
  const { canvas } = (await playfield.whileOpen(playfield.view)).capture({
    environment,
    viewport,
    marks: { lens },
  });
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!blob) throw new Error('The browser could not make the picture.');
  download(name, blob, 'image/png');
  playfield.messages.inform(`Saved ${name}.`);
}

/** Downloads the coming generations as they would look in this view. The board itself does not move. */
export async function exportGif(playfield: Playfield): Promise<void> {
  const { driver, lens } = playfield;
  const view = await playfield.whileOpen(playfield.view);
  const environment = playfield.environment.copy();
  const { width, height, scale, center } = playfield.viewport;
  const viewport = Object.assign(new Viewport(), { width, height, scale, center });
  const name = fileName(playfield, 'gif');
  // Browsers slow down any GIF with frames shorter than this.
  const delay = Math.max(20, driver.simulationPeriod);
  const gif = GIFEncoder();
  const task = playfield.tasks.start('Making a GIF');
  try {
    for (let frame = 0; frame < GIF_FRAMES; frame++) {
      if (task.ended) return;
      const picture = view.capture({ environment, viewport, marks: { lens } }, GIF_SIDE);
      const { data, width, height } = picture.getImageData(0, 0, picture.canvas.width, picture.canvas.height);
      const palette = quantize(data, 32);
      gif.writeFrame(applyPalette(data, palette), width, height, { palette, delay });
      // The capture left its own frame on the canvas.
      playfield.drawBoard();
      environment.act();
      task.progress = (frame + 1) / GIF_FRAMES;
      await new Promise((resolve) => setTimeout(resolve));
    }
  } finally {
    task.end();
  }
  gif.finish();
  download(name, gif.bytes(), 'image/gif');
  playfield.messages.inform(`Saved ${name}.`);
}
