/** A key in one spelling, so that two can be compared: `Ctrl+Shift+Z`, `Space`, `ArrowUp`, `+`. */
export function spellKey(key: string): string {
  const [, modifiers, base] = /^((?:Ctrl\+|Shift\+)*)(.*)$/s.exec(key) ?? [];
  const name = base === ' ' ? 'Space' : base.length === 1 ? base.toUpperCase() : base;
  return ['Ctrl+', 'Shift+'].filter((modifier) => modifiers.includes(modifier)).join('') + name;
}

/** A key as it was pressed. */
export interface KeyPress {
  readonly key: string;
  readonly ctrl: boolean;
  readonly shift: boolean;
}

/** The first of `controls` that a key press triggers. Shift is ignored where it only helps to type the character. */
export function findByKey<T extends { readonly keys: readonly string[] }>(
  controls: readonly T[],
  { key, ctrl, shift }: KeyPress,
): T | undefined {
  const exact = spellKey(`${ctrl ? 'Ctrl+' : ''}${shift ? 'Shift+' : ''}${key}`);
  const claiming = (spelling: string): T | undefined => controls.find(({ keys }) => keys.includes(spelling));
  return claiming(exact) ?? (shift && !ctrl && key.length === 1 ? claiming(spellKey(key)) : undefined);
}
