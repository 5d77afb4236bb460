import type { ComponentChildren, ComponentProps, JSX } from 'preact';
import type { Command } from '../../session/commands.ts';
import { useHolding } from './holding.ts';
import { Icon } from './icons.tsx';
import { useListener, useLive } from './live.ts';
import { useRepeating } from './repeating.ts';

const KEY_SIGNS: Record<string, string> = { ArrowUp: '↑', ArrowDown: '↓', ArrowLeft: '←', ArrowRight: '→' };

/** A key as the help and the tooltips show it. */
export function keyLabel(key: string): string {
  return key.replace(/Arrow\w+/, (arrow) => KEY_SIGNS[arrow] ?? arrow);
}

type ButtonProps = ComponentProps<'button'>;

export function Button({
  onPress,
  ...rest
}: ButtonProps & { onPress: (byPointer: boolean) => unknown }): JSX.Element {
  const onClick = useListener((event: MouseEvent) => onPress(event.detail > 0));
  return <button type="button" onClick={onClick} {...rest} />;
}

/** A small cross that puts something away. */
export function CloseButton({ label, onPress }: { label: string; onPress: () => void }): JSX.Element {
  return (
    <Button class="lf-plain" aria-label={label} onPress={onPress}>
      <Icon name="cancel" />
    </Button>
  );
}

interface CommandButtonProps {
  readonly command: Command;
  /** The command table, or something that stands in for it. */
  readonly commands: { press(command: Command, byPointer: boolean): void };
  /** What it shows in place of the command's own icon and label. */
  readonly face?: ComponentChildren;
  /** Its place in a pad of arrows, or among a game's other buttons. */
  readonly place?: string;
  readonly children?: ComponentChildren;
}

/** A button that keeps up with its command. */
export function CommandButton({ command, commands, face, place, children }: CommandButtonProps): JSX.Element {
  const { name, keys } = command;
  const state = useLive(() => ({
    label: command.label,
    icon: command.icon,
    shown: command.shown?.(),
    enabled: command.enabled?.(),
    pressed: command.pressed?.(),
    badge: command.badge?.(),
  }));
  const { label = name, icon = name, badge } = state ?? {};
  const props: ButtonProps & Record<`data-${string}`, unknown> = {
    title: keys.length > 0 ? `${label} (${keyLabel(keys[0])})` : label,
    class: classOf({ command, face, place }),
    hidden: state?.shown === false,
    'aria-label': label,
    'aria-description': badge,
    // Not `disabled`, which would drop the focus and could not say why.
    'aria-disabled': state?.enabled === false || undefined,
    'aria-pressed': state?.pressed,
    'data-command': name,
    'data-place': place,
    children: (
      <>
        {face ?? (
          <>
            <Icon name={icon} />
            <span>{label}</span>
          </>
        )}
        {children}
        {badge && <small class="lf-badge">{badge}</small>}
      </>
    ),
  };
  const press = (byPointer: boolean): void => commands.press(command, byPointer);
  if (command.held) return <HeldButton held={command} {...props} />;
  return place && command.repeats ? (
    <RepeatingButton press={press} {...props} />
  ) : (
    <Button onPress={press} {...props} />
  );
}

function classOf({ command, face, place }: Omit<CommandButtonProps, 'commands'>): string | undefined {
  if (place === 'row' && command.keys[0] === 'Space') return 'lf-primary';
  return face === undefined ? 'lf-labeled' : undefined;
}

function HeldButton({ held, ...rest }: ButtonProps & { held: Command }): JSX.Element {
  const isDown = useLive(() => held.held?.isDown());
  return (
    <button type="button" {...useHolding([held])} {...rest} class={isDown ? 'lf-held lf-down' : 'lf-held'} />
  );
}

function RepeatingButton({
  press,
  ...rest
}: ButtonProps & { press: (byPointer: boolean) => void }): JSX.Element {
  return <button type="button" {...useRepeating(press)} {...rest} />;
}
