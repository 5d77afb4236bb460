import { canSkip } from '../../engine/time/fast-forward.ts';
import { jumpByEcs } from '../../engine/time/jump.ts';
import { refuse } from '../../engine/state/options.ts';
import { formatCount } from '../../life/limits.ts';
import { el } from '../dom.ts';
import type { Playfield } from '../playfield.ts';
import { jumpByWorker } from '../jobs/worker-client.ts';
import { field, openForm } from './dialog.ts';

export function openGoTo(playfield: Playfield): void {
  const { driver, environment } = playfield;
  const input = el('input', {
    inputmode: 'numeric',
    value: (Math.floor(environment.generation / 1000) + 1) * 1000,
  });
  openForm(playfield, 'Go to generation', 'Go', [field('Generation', input)], () => {
    const target = Number(input.value.replace(/[,_\s]/g, ''));
    if (!Number.isSafeInteger(target) || target <= environment.generation) {
      refuse(
        'generation',
        input.value,
        `a whole number after this one, ${formatCount(environment.generation)}`,
      );
    }
    driver.startJump((canSkip(environment) ? jumpByWorker : jumpByEcs)(environment, target));
  });
}
