import { canSkip } from '../../engine/time/fast-forward.ts';
import { byEcs, startJump } from '../../engine/time/jump.ts';
import type { Runner } from '../../engine/time/runner.ts';
import { refuse } from '../../life/arguments.ts';
import { formatCount } from '../../life/limits.ts';
import { byWorker } from '../jobs/worker-client.ts';
import type { Dialogs } from './dialogs.tsx';
import { Field, Form } from './form.tsx';

export function openGoTo(runner: Runner, dialogs: Dialogs): void {
  const { simulation } = runner;
  function submit(typed: (name: string) => string): void {
    const { generation } = simulation.world;
    const target = Number(typed('generation').replace(/[,_\s]/g, ''));
    if (!Number.isSafeInteger(target) || target <= generation)
      refuse('generation', typed('generation'), `a whole number after this one, ${formatCount(generation)}`);
    startJump(runner, target, canSkip(simulation) ? byWorker : byEcs);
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
  dialogs.open({ title: 'Go to generation', content });
}
