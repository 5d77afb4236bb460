// Writes Snowball's tune, for a music box, to src/games/snowball/tune.mp3. It needs the encoder `lame` on the PATH.
import { execFileSync } from 'node:child_process';

const RATE = 22_050;
const SECONDS_A_STEP = 0.25;
/** A mark for each step: a note of the A minor scale, counted from A, or a rest. */
const MELODY = [
  '4.2.0.24 5.4.2... 4.2.4.67 6.3.1...',
  '4.2.0.24 5.7.5.4. 3.6.3.1. 0.......',
  '7.7.6.4. 5.5.4.2. 4.4.2.46 8.6.3...',
  '7.4.2.47 5.7.9.7. 6.3.1.3. 0.......',
]
  .join('')
  .replaceAll(' ', '');
/** The root of each bar's chord. */
const ROOTS = '0526056005260560';
const SEMITONES = [0, 2, 3, 5, 7, 8, 10];

const samples = new Float32Array(Math.round(MELODY.length * SECONDS_A_STEP * RATE));

/** What rings on past the end is added to the beginning, since the tune is a loop. */
function pluck(step, note, volume) {
  const hertz = 440 * 2 ** (Math.floor(note / 7) + SEMITONES[(note + 14) % 7] / 12);
  for (let i = 0; i < 2 * RATE; i++) {
    const time = i / RATE;
    const phase = 2 * Math.PI * hertz * time;
    const tone = Math.sin(phase) + 0.3 * Math.sin(3 * phase) * Math.exp(-9 * time);
    const at = (Math.round(step * SECONDS_A_STEP * RATE) + i) % samples.length;
    samples[at] += volume * tone * Math.min(1, 200 * time) * Math.exp(-4 * time);
  }
}

for (let step = 0; step < MELODY.length; step++) {
  if (MELODY[step] !== '.') pluck(step, Number(MELODY[step]), 0.3);
  if (step % 2 === 0) pluck(step, Number(ROOTS[step >> 3]) - 14 + [0, 4, 7, 4][(step / 2) % 4], 0.2);
}

const options = `-r -s ${RATE / 1000} -m m -b 24 --quiet - src/games/snowball/tune.mp3`;
execFileSync('lame', options.split(' '), { input: Int16Array.from(samples, (sample) => sample * 32_767) });
