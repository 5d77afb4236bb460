// The buttons of a game's commands and held keys.
import type { JSX } from 'preact';
import type { Command } from '../../session/commands.ts';
import type { CommandTable } from '../commands/table.ts';
import type { Page } from '../page.ts';
import { Button, CommandButton } from './buttons.tsx';
import { useHolding } from './holding.ts';
import { Icon } from './icons.tsx';
import { useLive } from './live.ts';

interface Group {
  readonly name: string;
  readonly members: readonly Command[];
}

export function groupsOf(commands: CommandTable, aside: boolean): Group[] {
  const all = commands.game.filter(
    (each) => !each.way && each.when !== 'over' && Boolean(each.aside) === aside,
  );
  const names = [...new Set(all.map(({ group }) => group))];
  return names.map((name) => ({ name, members: all.filter(({ group }) => group === name) }));
}

export function GameControls({ commands }: { commands: CommandTable }): JSX.Element {
  return (
    <div class="lf-controls">
      {[...groupsOf(commands, false), ...groupsOf(commands, true).filter(({ name }) => name)].map(
        (group, i) => (
          <Controls key={i} {...group} commands={commands} />
        ),
      )}
    </div>
  );
}

/** One group of buttons. With two or more arrow keys among them, they are laid out as a pad. */
export function Controls({ name, members, commands }: Group & { commands: CommandTable }): JSX.Element {
  const isPad = members.filter(arrowOf).length >= 2;
  const middle = members.find((command) => !arrowOf(command));
  const labels = useLive(() => members.map(({ label }) => label));
  const buttons = members.map((command, i) => {
    const arrow = isPad ? arrowOf(command) : undefined;
    const place = isPad ? (arrow ?? (command === middle ? 'middle' : 'below')) : 'row';
    const face = command.icon ?? (arrow ? <Icon name={arrow} /> : labels?.[i]);
    return (
      <CommandButton key={command.name} command={command} commands={commands} face={face} place={place} />
    );
  });
  const kind = members[0].aside ? 'lf-aside' : members.every(({ when }) => when !== 'always') && 'lf-playing';
  return (
    <div role="group" aria-label={name || undefined} class={kind || undefined}>
      {name && <h3>{name}</h3>}
      <div class={isPad ? 'lf-pad' : 'lf-offers'}>
        {buttons}
        {CORNERS.map((arrows) => {
          const held = members.filter((command) => command.held && arrows.includes(arrowOf(command) ?? ''));
          return held.length === 2 && <Corner key={arrows.join()} place={arrows.join(' ')} held={held} />;
        })}
      </div>
    </div>
  );
}

const CORNERS = ['ArrowUp', 'ArrowDown'].flatMap((way) =>
  ['ArrowLeft', 'ArrowRight'].map((side) => [way, side]),
);

/** The corner of a pad holds both keys beside it, so that one thumb can go diagonally. */
function Corner({ place, held }: { place: string; held: readonly Command[] }): JSX.Element {
  return <span class="lf-held" data-place={place} {...useHolding(held)} />;
}

function arrowOf({ keys }: Command): string | undefined {
  return /Arrow\w+$/.exec(keys[0] ?? '')?.[0];
}

/** The toolbar's buttons for the commands that are no part of play. A named group is here only on a small screen, as a list. */
export function Asides(props: Pick<Page, 'commands' | 'dialogs' | 'messages'>): JSX.Element | null {
  const { commands, dialogs, messages } = props;
  const all = groupsOf(commands, true);
  const offered = useLive(() => all.map(({ members }) => members.some(({ shown }) => shown?.() !== false)));
  const groups = all.filter((_, i) => offered?.[i]);
  const open = async ({ name, members }: Group): Promise<void> =>
    (await dialogs.surface.load(import('../dialogs/menu.tsx'))).openList(dialogs, commands, name, members);
  if (groups.length === 0) return null;
  return (
    <div class="lf-group lf-asides">
      {groups.map((group) =>
        group.name ? (
          <Button key={group.name} class="lf-fold" onPress={() => messages.attempt(() => open(group))}>
            <Icon name="aside" />
            {group.name}
          </Button>
        ) : (
          group.members.map((command) => (
            <CommandButton key={command.name} command={command} commands={commands} />
          ))
        ),
      )}
    </div>
  );
}
