import type { ComponentChildren, ComponentProps, JSX } from 'preact';
import type { Command } from '../../engine/controls/commands.ts';
import { useHolding } from './holding.ts';
import { Icon } from './icons.tsx';
import { useListener, useLive } from './live.ts';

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
  /** Its place in a pad of arrows. */
  readonly place?: string;
  readonly children?: ComponentChildren;
}

/** A button that keeps up with its command. */
export function CommandButton({ command, commands, face, place, children }: CommandButtonProps): JSX.Element {
  const { name, keys } = command;
  const { label, icon } = useLive(() => ({ label: command.label, icon: command.icon })) ?? command;
  const state = useLive(() => ({ enabled: command.enabled?.(), pressed: command.pressed?.() }));
  const props: ButtonProps & Record<`data-${string}`, unknown> = {
    title: keys.length > 0 ? `${label} (${keyLabel(keys[0])})` : label,
    class: command.release ? 'lf-held' : face === undefined ? 'lf-labeled' : undefined,
    'aria-label': label,
    // Not `disabled`, which would drop the focus and could not say why.
    'aria-disabled': state?.enabled === false || undefined,
    'aria-pressed': state?.pressed,
    'data-command': name,
    'data-place': place,
    children: face ?? (
      <>
        <Icon name={icon ?? name} />
        <span>{label}</span>
        {children}
      </>
    ),
  };
  if (command.release) return <HeldButton held={command} {...props} />;
  return <Button onPress={(byPointer) => commands.press(command, byPointer)} {...props} />;
}

function HeldButton({ held, ...rest }: ButtonProps & { held: Command }): JSX.Element {
  return <button type="button" {...useHolding([held])} {...rest} />;
}
