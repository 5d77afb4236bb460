import * as lucide from 'lucide';
import { createElement, type JSX } from 'preact';

/** By command name. */
const ICONS: Record<string, lucide.IconNode> = {
  play: lucide.Play,
  pause: lucide.Pause,
  step: lucide.StepForward,
  'step-back': lucide.StepBack,
  faster: lucide.Rabbit,
  slower: lucide.Turtle,
  'go-to': lucide.FastForward,
  restart: lucide.RefreshCw,
  new: lucide.Dices,
  undo: lucide.Undo2,
  redo: lucide.Redo2,
  settings: lucide.SlidersHorizontal,
  draw: lucide.Pencil,
  select: lucide.SquareDashed,
  pan: lucide.Hand,
  library: lucide.Shapes,
  copy: lucide.Copy,
  cut: lucide.Scissors,
  paste: lucide.ClipboardPaste,
  delete: lucide.Trash2,
  'turn-left': lucide.RotateCcw,
  'turn-right': lucide.RotateCw,
  'flip-x': lucide.FlipVertical2,
  'flip-y': lucide.FlipHorizontal2,
  cancel: lucide.X,
  lens: lucide.Glasses,
  identify: lucide.ScanSearch,
  graph: lucide.ChartLine,
  'zoom-in': lucide.ZoomIn,
  'zoom-out': lucide.ZoomOut,
  census: lucide.ListOrdered,
  fit: lucide.Maximize,
  follow: lucide.LocateFixed,
  'download-mc': lucide.FileArchive,
  open: lucide.FolderOpen,
  'download-save': lucide.Save,
  'download-rle': lucide.Download,
  'export-png': lucide.Image,
  'export-gif': lucide.Film,
  boards: lucide.LibraryBig,
  'select-all': lucide.SquareDashedMousePointer,
  mute: lucide.Volume2,
  muted: lucide.VolumeX,
  share: lucide.Share2,
  embed: lucide.Code,
  games: lucide.Gamepad2,
  learn: lucide.GraduationCap,
  puzzle: lucide.Puzzle,
  'change-puzzle': lucide.Pencil,
  preview: lucide.Eye,
  aside: lucide.LayoutGrid,
  help: lucide.CircleHelp,
  menu: lucide.Menu,
  ArrowUp: lucide.ArrowUp,
  ArrowDown: lucide.ArrowDown,
  ArrowLeft: lucide.ArrowLeft,
  ArrowRight: lucide.ArrowRight,
};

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
