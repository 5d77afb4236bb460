import { quote } from '../life/quote.ts';
import { scriptWords } from './viewer-script.ts';

/** How a LifeViewer script has its pattern played. */
export interface Playback {
  autostart: boolean;
  /** Generations a second. */
  speed?: number;
  /** After how many generations it pauses. */
  stop?: number;
  /** After how many generations it begins again. */
  loop?: number;
}

const SETTINGS: Partial<Record<string, 'speed' | 'stop' | 'loop'>> = {
  GPS: 'speed',
  STOP: 'stop',
  LOOP: 'loop',
};

/** A script begins with the start of the main run. `T` and `PAUSE` open a later waypoint of it, and `POI` a point of interest beside it. */
type Section = 'start' | 'waypoint' | 'aside';

/** The playback that the scripts in a text ask for, if it has any. A bad command is added to `problems`, and skipped. */
export function readPlayback(text: string, problems: string[]): Playback | undefined {
  const words = scriptWords(text).map((word) => word.toUpperCase());
  if (words.length === 0) return undefined;
  const playback: Playback = { autostart: false };
  let section: Section = 'start';
  words.forEach((command, i) => {
    const value = words[i + 1] ?? '';
    const setting = SETTINGS[command];
    if (command === 'AUTOSTART') playback.autostart = value !== 'OFF';
    if (command === 'POI') section = 'aside';
    if (command === 'PAUSE' || (command === 'T' && (value !== '0' || section !== 'start')))
      section = 'waypoint';
    // A waypoint has a speed of its own, but its STOP and LOOP are those of the whole run.
    if (!setting || section === 'aside' || (section === 'waypoint' && setting === 'speed')) return;
    if (value === 'OFF') playback[setting] = undefined;
    else if (Number.isSafeInteger(Number(value)) && Number(value) > 0) playback[setting] = Number(value);
    else problems.push(`The viewer script's ${command} needs a whole number from 1 up, not ${quote(value)}.`);
  });
  return playback;
}
