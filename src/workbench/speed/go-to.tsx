import { refuse } from '../../life/arguments.ts';
import type { Dialogs } from '../../page/dialogs/dialogs.ts';
import { Field, Form } from '../../page/dialogs/form.tsx';
import { openDialog } from '../../page/dialogs/modal.tsx';
import type { Runner } from '../../session/runner.ts';
import { startJump } from './jump.ts';

/** The board waits while the dialog is open, and runs on if the player goes nowhere. */
export function openGoTo(runner: Runner, dialogs: Dialogs): void {
  const { simulation } = runner;
  let resumes = runner.running;
  runner.pause();
  function submit(typed: (name: string) => string): void {
    const digits = typed('generation').replace(/[,_\s]/g, '');
    const target = Number(digits);
    if (digits === '' || !Number.isSafeInteger(target) || target < 0)
      refuse('generation', typed('generation'), 'a whole number from 0 up');
    if (target !== simulation.world.generation) startJump(runner, target);
    resumes = false;
    dialogs.close();
  }
  const suggested = (Math.floor(simulation.world.generation / 1000) + 1) * 1000;
  const content = (
    <Form action="Go" submit={submit}>
      <Field
        label="Generation"
        name="generation"
        inputMode="numeric"
        defaultValue={String(suggested)}
        first
      />
    </Form>
  );
  openDialog(dialogs, { title: 'Go to generation', content, onClose: () => resumes && runner.resume() });
}
