import { give } from '../../engine/input/give.ts';
import type { GameCommand } from '../../interfaces/controls.ts';
import type { Page } from '../page.ts';
import { Choice, Field, Form } from './form.tsx';
import { openDialog } from './modal.tsx';

/** Shows the form of a plugin's command. */
export function openQuestions(
  { runner, surface, dialogs }: Pick<Page, 'runner' | 'surface' | 'dialogs'>,
  command: GameCommand,
): void {
  const questions = command.ask?.() ?? [];
  function submit(typed: (name: string) => string): void {
    const answers = Object.fromEntries(questions.map(({ name }) => [name, typed(name)]));
    // It is tried on a copy first, so that a refusal shows in the form, beside what was typed.
    give(runner.simulation.scratch(), { kind: 'command', name: command.name, answers });
    dialogs.close();
    surface.focusBoard();
    runner.perform(command.name, answers);
  }
  const fields = questions.map(({ name, label, value = '', choices }, i) =>
    choices ? (
      <Choice key={name} label={label} name={name} choices={choices} chosen={String(value)} />
    ) : (
      <Field
        key={name}
        label={label}
        name={name}
        defaultValue={String(value)}
        inputMode={typeof value === 'number' ? 'numeric' : undefined}
        first={i === 0}
      />
    ),
  );
  const content = (
    <Form action="Done" submit={submit}>
      {fields}
    </Form>
  );
  openDialog(dialogs, { title: command.label, content });
}
