import { formatCount } from '../../life/limits.ts';
import { Button } from '../panels/buttons.tsx';
import type { Dialogs } from './dialogs.ts';
import { openDialog } from './modal.tsx';

/** Asks whether to build a large board. */
export function confirmLarge(dialogs: Dialogs, cells: number): Promise<boolean> {
  const megabytes = formatCount(Math.ceil(cells / 250_000) * 10);
  return new Promise((resolve) => {
    const answer = (yes: boolean) => (): void => {
      resolve(yes);
      dialogs.close();
    };
    const content = (
      <>
        <p>
          It has {formatCount(cells)} cells. Building it takes about {megabytes} MB of memory.
        </p>
        <div class="lf-offers">
          <Button class="lf-primary" onPress={answer(true)}>
            Build it
          </Button>
          <Button onPress={answer(false)}>Keep this board</Button>
        </div>
      </>
    );
    openDialog(dialogs, { title: 'Build a large board?', content, onClose: () => resolve(false) });
  });
}
