import { WELL_KNOWN } from '../../src/formats/well-known.ts';
import { Environment, identify, parsePattern } from '../../src/index.ts';
import { sketchOf } from '../support/sketch.ts';
import { aimedGliders, faultIn, soup } from '../life/verdicts.ts';
import { median, target, time } from './measure.ts';

const SOUPS = 1000;

/** In textbook generations of 1024 × 1024. They are 50 ms and 2 s on a machine where one takes 54 ms. */
const TARGETS = { soup: 0.92, library: 37 };

const textbook = sketchOf(new Environment({ width: 1024, height: 1024, seed: 1 }));
const textbookMs = () => median(Array.from({ length: 9 }, () => time(textbook.act)));

function timed(pattern) {
  let found;
  const ms = time(() => (found = identify(pattern)));
  return { pattern, found, ms };
}

function checkVerdicts(label, results) {
  const faults = results.map(({ pattern, found }) => faultIn(pattern, found)).filter(Boolean);
  const proven = results.filter(({ found }) => found.proven).length;
  console.log(
    `${label}: ${proven} of ${results.length} proven, and ${faults.length} wrong a billion generations on`,
  );
  if (faults.length > 0) throw new Error(faults.join('\n'));
  return proven;
}

function identifySoups() {
  const unit = textbookMs();
  const results = Array.from({ length: SOUPS }, (_, seed) => timed(soup(seed)));
  const ms = median(results.map((result) => result.ms));
  console.log(`A textbook generation ${unit.toFixed(1)} ms, the median soup ${ms.toFixed(1)} ms`);
  target('the median soup, in textbook generations', ms / unit, { atMost: TARGETS.soup });
  target('soups with a proven verdict, %', (100 * checkVerdicts('Soups', results)) / SOUPS, { atLeast: 99 });
}

function identifyLibrary() {
  const unit = textbookMs();
  const times = WELL_KNOWN.map(({ name, rle }) => ({ name, ms: timed(parsePattern(rle)).ms }));
  const slowest = times.toSorted((a, b) => b.ms - a.ms).slice(0, 3);
  console.log(`The slowest: ${slowest.map(({ name, ms }) => `${name} ${ms.toFixed(0)} ms`).join(', ')}`);
  target('the slowest in the library, in textbook generations', slowest[0].ms / unit, {
    atMost: TARGETS.library,
  });
}

identifyLibrary();
identifySoups();
checkVerdicts('Aimed gliders', aimedGliders([12, 40, 300, 6000, 1e6]).map(timed));
