import { refuse } from '../life/arguments.ts';

const NAMED_KEY =
  /^(Space|Shift|Enter|Escape|Backspace|Delete|Insert|Home|End|Page(Up|Down)|Arrow(Up|Down|Left|Right)|F\d\d?)$/;

/** A key that a plugin asked for, in one spelling. Throws if no key press would ever have that name. */
export function checkKey(key: string): string {
  const spelling = spellKey(key);
  const name = spelling.replace(/^(Ctrl\+)?(Shift\+)?/, '');
  if (name.length === 1 || NAMED_KEY.test(name)) return spelling;
  return refuse('key', key, 'one character, or a name such as Space, Enter or ArrowUp');
}

/** A key in one spelling, so that two can be compared: `Ctrl+Shift+Z`, `Space`, `ArrowUp`, `+`. */
export function spellKey(key: string): string {
  const [, modifiers, base] = /^((?:Ctrl\+|Shift\+)*)(.*)$/s.exec(key) ?? [];
  const name = base === ' ' ? 'Space' : base.length === 1 ? base.toUpperCase() : base;
  return ['Ctrl+', 'Shift+'].filter((modifier) => modifiers.includes(modifier)).join('') + name;
}
