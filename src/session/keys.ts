// Which command a key press is for.
import { spellKey } from '../interfaces/keys.ts';

/** A key as it was pressed. */
export interface KeyPress {
  readonly key: string;
  readonly ctrl: boolean;
  readonly shift: boolean;
}

/** The first of `controls` that a key press triggers. Shift is ignored unless one of them asks for it. */
export function findByKey<T extends { readonly keys: readonly string[]; readonly applies?: () => boolean }>(
  controls: readonly T[],
  { key, ctrl, shift }: KeyPress,
): T | undefined {
  const exact = spellKey(`${ctrl ? 'Ctrl+' : ''}${shift ? 'Shift+' : ''}${key}`);
  const claiming = (spelling: string): T | undefined =>
    controls.find(({ keys, applies }) => keys.includes(spelling) && applies?.() !== false);
  return claiming(exact) ?? (shift && !ctrl ? claiming(spellKey(key)) : undefined);
}
