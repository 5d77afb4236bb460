import { applyPalette, GIFEncoder, quantize } from 'gifenc';
import { download, fileName } from '../../page/downloads.ts';
import { chooseAdvancer } from '../../session/advancer.ts';
import type { Steps } from '../../session/jobs.ts';
import type { Frame } from '../../view/frame.ts';
import { TOOL_LAYERS } from '../layers/tool-layers.ts';
import type { Parts } from '../parts.ts';
import { fasterWays } from '../speed/by-worker.ts';
import { capture } from './capture.ts';

export type ExportNeeds = Pick<
  Parts,
  'runner' | 'surface' | 'camera' | 'follower' | 'lens' | 'picture' | 'messages'
>;

const GIF_FRAMES = 60;
const GIF_SIDE = 480;

/** The view without the selection, the stamp and the cursor. */
function frameOf({ runner, camera, lens, picture }: ExportNeeds): Frame {
  return {
    simulation: runner.simulation,
    camera,
    marks: { lens: lens.isOn },
    layers: TOOL_LAYERS,
    boardLook: picture.boardLook,
  };
}

/** Downloads the board as it is in view. */
export async function exportPng(needs: ExportNeeds): Promise<void> {
  const { runner, surface, picture, messages } = needs;
  const view = await surface.whileOpen(picture.view);
  const name = fileName(runner.simulation, 'png');
  const { canvas } = capture(view, frameOf(needs));
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!blob) throw new Error('The browser could not make the picture.');
  download(name, blob, 'image/png');
  messages.inform(`Saved ${name}.`);
}

/** Whether there is nothing to see. A game may show more than its cells. */
function isBlank({ simulation: { isGame, board, world }, camera }: Frame): boolean {
  return !isGame && board.cells.clip(camera.visible(world)).population === 0;
}

/** A picture's pixels at the size of a GIF's first frame. Its shape changes if Follow zooms out past a board's edges. */
function pixelsLike(first: CanvasRenderingContext2D, picture: CanvasRenderingContext2D): ImageData {
  const [{ width, height }, { canvas }] = [first.canvas, picture];
  if (picture !== first) {
    const scale = Math.min(width / canvas.width, height / canvas.height);
    const [across, down] = [canvas.width * scale, canvas.height * scale];
    first.fillRect(0, 0, width, height);
    first.drawImage(canvas, (width - across) / 2, (height - down) / 2, across, down);
  }
  return first.getImageData(0, 0, width, height);
}

/** Downloads the coming generations as they would look in this view, until it is left empty. The board itself does not move. */
export async function exportGif(needs: ExportNeeds): Promise<void> {
  const { runner, surface, camera, picture, messages } = needs;
  const view = await surface.whileOpen(picture.view);
  const simulation = runner.simulation.copy();
  const frame = { ...frameOf(needs), simulation, camera: camera.copy() };
  const follower = needs.follower.copy(simulation, frame.camera);
  const name = fileName(simulation, 'gif');
  // Browsers slow down any GIF with frames shorter than this.
  const delay = Math.max(20, runner.clockwork.period);

  function* steps(): Steps {
    const gif = GIFEncoder();
    const ending = new AbortController();
    const faster = fasterWays(simulation, ending.signal);
    let first: CanvasRenderingContext2D | undefined;
    /** Blank frames wait here, and are written only if something comes into view after them. */
    const unwritten: ImageData[] = [];
    try {
      for (let done = 0; done < GIF_FRAMES; done++) {
        const progress = { label: 'Making a GIF', share: done / GIF_FRAMES };
        yield progress;
        follower.update(done * delay);
        const copy = capture(view, frame, GIF_SIDE);
        unwritten.push(pixelsLike((first ??= copy), copy));
        for (const { data, width, height } of done > 0 && isBlank(frame) ? [] : unwritten.splice(0)) {
          const palette = quantize(data, 32);
          gif.writeFrame(applyPalette(data, palette), width, height, { palette, delay });
        }
        const work = chooseAdvancer(simulation, faster, { speed: 0, mayWait: true }).advance(1, () => true);
        let step = work.next();
        for (; !step.done; step = work.next()) yield { ...progress, waiting: true };
        step.value();
      }
    } finally {
      ending.abort('The GIF is over.');
    }
    gif.finish();
    return () => {
      download(name, gif.bytes(), 'image/gif');
      messages.inform(`Saved ${name}.`);
    };
  }
  runner.jobs.start({
    kind: 'picture',
    steps: steps(),
    outlasts: 'anything',
    canceled: 'The GIF was canceled.',
  });
}
