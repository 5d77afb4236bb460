import type { JSX } from 'preact';
import { resolveOptions, type BoardSettings } from '../../engine/state/options.ts';
import { dealtSnapshot, type Snapshot } from '../../engine/state/snapshot.ts';
import { formatCount } from '../../life/limits.ts';
import type { Edges } from '../../life/rules/grid.ts';
import { formatRule } from '../../life/rules/rule.ts';
import { Choice, Field, Form } from '../../page/dialogs/form.tsx';
import { nameOfGrid } from '../../page/dialogs/grid-name.ts';
import { openDialog } from '../../page/dialogs/modal.tsx';
import type { Page } from '../../page/page.ts';
import { byTouch } from '../../page/surface.ts';
import { numberFrom } from '../address.ts';
import { Gallery } from './gallery.tsx';
import { reshape } from './reshape.ts';

export type SettingsNeeds = Pick<Page, 'runner' | 'boards' | 'dialogs' | 'messages' | 'camera'>;

type NumberName = 'width' | 'height' | 'density' | 'seed';

/** The three plain kinds of edge, and then other grids by their suffix in a rule, with W for width and H for height. */
const EDGE_LABELS = {
  dead: 'Dead: nothing lives past them',
  wrap: 'Wrap: they join the opposite side',
  none: 'None: the board has no end',
  ':T0,H': 'Tube: top joins bottom, with no end sideways',
  ':P0,H': 'Strip: dead above and below, with no end sideways',
  ':KW*,H': 'Klein bottle: top joins bottom with a twist',
  ':CW,H': 'Cross-surface: both pairs join with a twist',
  ':SW': 'Sphere: top joins left, and bottom joins right',
};

/** The choice for a board's own grid. One that is not on the list, such as a shifted torus, gets a choice of its own. */
function choiceFor({ grid }: BoardSettings): string {
  return grid.isPlain
    ? grid.edges
    : grid.suffix.replace(/(?<=^:.)[1-9]\d*/, 'W').replace(/(?<=,)[1-9]\d*/, 'H');
}

export function openBoardSettings(needs: SettingsNeeds): void {
  const { runner, dialogs, messages } = needs;
  const old = runner.simulation.settings;
  function submit(typed: (name: string) => string): void {
    const settings = readSettings(typed, old);
    dialogs.close();
    if (JSON.stringify(settings) !== JSON.stringify(resolveOptions({}, old)))
      messages.attempt(() => apply(needs, old, settings));
  }
  const number = (name: NumberName, label: string): JSX.Element => (
    <Field
      label={label}
      name={name}
      inputMode="decimal"
      defaultValue={String(old[name])}
      // On a phone, the keyboard would cover the gallery.
      first={name === 'width' && !byTouch()}
    />
  );
  async function show(board: Snapshot, name: string): Promise<void> {
    dialogs.close();
    if (!(await needs.boards.replace('begin', board))) return;
    runner.resume();
    messages.announce(`Opened a board under ${name}.`);
  }
  const content = (
    <div class="lf-settings">
      <Form action="Apply" submit={submit}>
        <div class="lf-pair">
          {number('width', 'Width')}
          {number('height', 'Height')}
        </div>
        <Choice
          label="Edges"
          name="edges"
          choices={{
            [choiceFor(old)]: `As it is: ${nameOfGrid(old.grid)} ${old.grid.suffix}`,
            ...EDGE_LABELS,
          }}
          chosen={choiceFor(old)}
        />
        <Field
          label="Rule, such as B3/S23, 345/2/4 or HighLife"
          name="rule"
          defaultValue={formatRule(old.rule)}
          autocapitalize="off"
          spellcheck={false}
        />
        <div class="lf-pair">
          {number('density', 'Density, 0 to 1')}
          {number('seed', 'Seed')}
        </div>
        <p class="lf-hint">A new density or seed deals a new board. Otherwise the creatures stay.</p>
      </Form>
      <Gallery choose={(board, name) => messages.attempt(() => show(board, name))} />
    </div>
  );
  openDialog(dialogs, { title: 'Board settings', wide: true, content });
}

/** Only what was changed is taken, so that a grid in the rule may set the rest. */
function readSettings(typed: (name: string) => string, old: BoardSettings): BoardSettings {
  const changed = (name: NumberName): number | undefined =>
    typed(name) === String(old[name]) ? undefined : numberFrom(name, typed(name));
  const options = {
    width: changed('width'),
    height: changed('height'),
    density: changed('density'),
    seed: changed('seed'),
    rule: typed('rule'),
  };
  const edges = typed('edges');
  if (edges === choiceFor(old)) return resolveOptions(options, old);
  if (!edges.startsWith(':')) return resolveOptions({ ...options, edges: edges as Edges }, old);
  const { width = old.width, height = old.height } = options;
  if (options.rule.includes(':'))
    throw new Error('The rule has a grid of its own. Leave that out, or the edges as they were.');
  const suffix = edges.replace('W', String(width)).replace('H', String(height));
  return resolveOptions({ ...options, rule: options.rule + suffix }, old);
}

async function apply(needs: SettingsNeeds, old: BoardSettings, settings: BoardSettings): Promise<void> {
  const { runner, camera, boards, messages } = needs;
  const before = runner.simulation.snapshot();
  // A random board that has not begun to run has nothing to keep, and can fill its new size.
  const unused = !before.edited && before.generation === 0;
  const resized = settings.width !== old.width || settings.height !== old.height;
  if (settings.density !== old.density || settings.seed !== old.seed || (unused && resized)) {
    if (await boards.replace('begin', dealtSnapshot(settings))) messages.announce('A new board is dealt.');
    return;
  }
  const kept = before.edited || unused || runner.simulation.isGame ? before : asStart(before);
  const after = reshape(kept, settings, camera.visible(before));
  const losses = [
    describeLoss('The board', kept, after),
    kept.start &&
      kept.start !== 'now' &&
      describeLoss('Its start, which Restart goes back to,', kept.start, after.start),
  ].filter((loss) => typeof loss === 'string');
  if (!(await boards.replace('restore', losses.length > 0 ? asAnotherBoard(after) : after))) return;
  if (losses.length > 0) runner.tell({ text: losses.join(' '), undoable: true });
  else messages.announce('The settings are applied.');
}

/** Makes a state the one that Restart goes back to. Under new settings, the board's seed would no longer lead to it. */
function asStart(snapshot: Snapshot): Snapshot {
  return { ...snapshot, edited: true, start: 'now', lastEdit: snapshot.generation };
}

/** A board that has been cut counts as another, so that the shelf keeps the whole one too. */
function asAnotherBoard(snapshot: Snapshot): Snapshot {
  const [board, { start }] = [{}, snapshot];
  return { ...snapshot, board, start: start && start !== 'now' ? { ...start, board } : start };
}

function describeLoss(what: string, before: Snapshot, after: Snapshot['start']): string | undefined {
  const lost = after && after !== 'now' ? before.cells.population - after.cells.population : 0;
  return lost > 0 ? `${what} no longer holds ${formatCount(lost)} of the creatures.` : undefined;
}
