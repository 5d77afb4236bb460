// The few commands that have a button on the first screen, and those that appear with a job.
import type { ComponentChildren, JSX } from 'preact';
import type { Capabilities } from '../../engine/plugins/capabilities.ts';
import type { Jobs } from '../../session/jobs.ts';
import type { CommandTable } from '../commands/table.ts';
import { CommandButton } from './buttons.tsx';
import { useLive } from './live.ts';

interface GroupProps {
  readonly label: string;
  readonly commands: CommandTable;
  readonly names: readonly string[];
  readonly children?: ComponentChildren;
}

type BarProps = Pick<GroupProps, 'commands' | 'children'> & { readonly can: Capabilities };

/** The buttons of those commands that this page offers. */
export function Group({ label, commands, names, children }: GroupProps): JSX.Element {
  return (
    <div class="lf-group" role="group" aria-label={label}>
      {children}
      {commands.named(...names).map((command) => (
        <CommandButton key={command.name} command={command} commands={commands} />
      ))}
    </div>
  );
}

const PAGE = ['mute', 'learn', 'games', 'boards', 'invite', 'share', 'help'];

/** The toolbar's groups, and the names of the commands in each. */
function toolbarOf({ runClock, edit, click, paint, tick }: Capabilities): [string, string[]][] {
  const undo = !edit && (click || paint) && !tick ? ['undo'] : [];
  const tools = ['draw', 'select', 'pan', 'library', 'lens', ...(runClock ? ['undo'] : [])];
  return [
    runClock
      ? ['Time', ['step-back', 'play', 'step', 'slower', 'faster', ...undo, 'restart']]
      : ['Game', ['undo', 'redo', 'restart', 'new']],
    ['Tools', edit ? tools : []],
  ];
}

export function Toolbar({ can, commands, children }: BarProps): JSX.Element {
  const groups = toolbarOf(can).filter(([, names]) => commands.named(...names).length > 0);
  return (
    <div class="lf-toolbar">
      {groups.map(([label, names]) => (
        <Group key={label} label={label} commands={commands} names={names} />
      ))}
      {children}
    </div>
  );
}

/** The buttons at the top. The Menu is among them only if it has something that no other button does. */
export function PageButtons({ can, commands }: BarProps): JSX.Element {
  // A small screen hides the button for My boards, so that one does not count as shown.
  const shown = [
    ...PAGE.filter((name) => name !== 'boards'),
    ...toolbarOf(can).flatMap(([, names]) => names),
  ];
  return (
    <Group label="Page" commands={commands} names={needsMenu(commands, shown) ? [...PAGE, 'menu'] : PAGE} />
  );
}

/** Whether the Menu has any command but those that are `shown` already. */
export function needsMenu(commands: CommandTable, shown: readonly string[]): boolean {
  return commands.own.some(({ name, group }) => group !== 'Keyboard' && ![...shown, 'menu'].includes(name));
}

/** The progress of the job under way, and the button that cancels it. */
export function JobBar({ jobs, commands }: { jobs: Jobs; commands: CommandTable }): JSX.Element | undefined {
  const job = useLive(() => jobs.progress);
  return (
    job && (
      <div class="lf-context">
        <Group label="Task" commands={commands} names={['cancel']}>
          <span>{job.label}</span>
          <progress aria-label="Progress" key={job.share === undefined} value={job.share} />
        </Group>
      </div>
    )
  );
}
