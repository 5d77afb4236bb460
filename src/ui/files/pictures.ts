import { applyPalette, GIFEncoder, quantize } from 'gifenc';
import type { Steps } from '../../engine/time/jobs.ts';
import type { Runner } from '../../engine/time/runner.ts';
import type { BoardCamera } from '../../view/camera.ts';
import type { Frame } from '../../view/frame.ts';
import type { BoardPicture } from '../board-picture.ts';
import type { Editor } from '../editing/editor.ts';
import type { Messages } from '../messages.ts';
import type { Surface } from '../surface.ts';
import { download, fileName } from './downloads.ts';

export interface ExportNeeds {
  readonly runner: Runner;
  readonly surface: Surface;
  readonly camera: BoardCamera;
  readonly editor: Editor;
  readonly picture: BoardPicture;
  readonly messages: Messages;
}

const GIF_FRAMES = 60;
const GIF_SIDE = 480;

/** The view without the selection, the stamp and the cursor. */
function frameOf({ runner, camera, editor, picture }: ExportNeeds): Frame {
  return {
    simulation: runner.simulation,
    camera,
    marks: { lens: editor.lens },
    boardLook: picture.boardLook,
  };
}

/** Downloads the board as it is in view. */
export async function exportPng(needs: ExportNeeds): Promise<void> {
  const { runner, surface, picture, messages } = needs;
  const view = await surface.whileOpen(picture.view);
  const name = fileName(runner.simulation, 'png');
  const { canvas } = view.capture(frameOf(needs));
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!blob) throw new Error('The browser could not make the picture.');
  download(name, blob, 'image/png');
  messages.inform(`Saved ${name}.`);
}

/** Downloads the coming generations as they would look in this view. The board itself does not move. */
export async function exportGif(needs: ExportNeeds): Promise<void> {
  const { runner, surface, camera, picture, messages } = needs;
  const view = await surface.whileOpen(picture.view);
  const simulation = runner.simulation.copy();
  const frame = { ...frameOf(needs), simulation, camera: camera.copy() };
  const name = fileName(simulation, 'gif');
  // Browsers slow down any GIF with frames shorter than this.
  const delay = Math.max(20, runner.pace.period);

  function* steps(): Steps {
    const gif = GIFEncoder();
    for (let done = 0; done < GIF_FRAMES; done++) {
      yield { label: 'Making a GIF', share: done / GIF_FRAMES };
      const copy = view.capture(frame, GIF_SIDE);
      const { data, width, height } = copy.getImageData(0, 0, copy.canvas.width, copy.canvas.height);
      const palette = quantize(data, 32);
      gif.writeFrame(applyPalette(data, palette), width, height, { palette, delay });
      if (simulation.board.hasEntities) simulation.act();
      else {
        const next = yield* runner.route(simulation.snapshot(), simulation.world.generation + 1, simulation);
        simulation.restore(next.snapshot);
      }
    }
    gif.finish();
    return () => {
      download(name, gif.bytes(), 'image/gif');
      messages.inform(`Saved ${name}.`);
    };
  }
  runner.jobs.start({ steps: steps(), outlasts: 'anything' });
}
