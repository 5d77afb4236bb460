import * as lucide from 'lucide';
import { createElement, type JSX } from 'preact';

/** By command name. */
const ICONS: Record<string, lucide.IconNode> = {
  play: lucide.Play,
  pause: lucide.Pause,
  restart: lucide.RefreshCw,
  new: lucide.Dices,
  undo: lucide.Undo2,
  redo: lucide.Redo2,
  cancel: lucide.X,
  boards: lucide.LibraryBig,
  mute: lucide.Volume2,
  muted: lucide.VolumeX,
  share: lucide.Share2,
  'share-replay': lucide.Film,
  invite: lucide.UserPlus,
  aside: lucide.LayoutGrid,
  help: lucide.CircleHelp,
  menu: lucide.Menu,
  ArrowUp: lucide.ArrowUp,
  ArrowDown: lucide.ArrowDown,
  ArrowLeft: lucide.ArrowLeft,
  ArrowRight: lucide.ArrowRight,
};

/** Gives the commands of a feature their icons. */
export function addIcons(icons: typeof ICONS): void {
  Object.assign(ICONS, icons);
}

export function Icon({ name }: { name: string }): JSX.Element | null {
  if (!Object.hasOwn(ICONS, name)) return null;
  return (
    <svg
      aria-hidden="true"
      viewBox="0 0 24 24"
      fill="none"
      stroke="currentColor"
      stroke-width="2"
      stroke-linecap="round"
      stroke-linejoin="round"
    >
      {ICONS[name].map(([tag, attributes], i) => createElement(tag, { ...attributes, key: `${name}${i}` }))}
    </svg>
  );
}
