// Gives the library its replays. Our site loads only the recording at first.
import { replays } from '../engine/environment.ts';
import { loadReplay } from './playback.ts';
import { Recording } from './recording.ts';
import { writeReplay } from './write.ts';

Object.assign(replays, { Recording, write: writeReplay, load: loadReplay });
