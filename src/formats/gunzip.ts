import { Gunzip } from 'fflate';
import { LimitError } from '../life/limits.ts';
import { checkFileSize, PatternError } from './messages.ts';

/** Gzip expands at most about a thousandfold, so a slice of this size never becomes more than a few megabytes. */
const SLICE = 4096;

/** What tapes, block devices and text transfers add to the end of a file: zeros, line breaks and Ctrl+Z. */
const PADDING = [0, 0x0a, 0x0d, 0x1a];

/** How many of a member's own last bytes can look like padding. An empty one ends in nine zeros. */
const LONGEST_BLANK_END = 9;

/** fflate's code for bytes that do not start a member. */
const NOT_A_HEADER = 6;

const CRC_TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  return crc;
});

/** Undoes gzip. It measures the result first, so that a file which expands without end is never held in memory. */
export function gunzip(zipped: Uint8Array): Uint8Array {
  checkFileSize(zipped.length);
  let size = 0;
  // Joined gzip files are a gzip file too. Each member ends with the checksum of its part of the result.
  const members: { zippedEnd: number; end: number }[] = [];
  inflate(
    zipped,
    (chunk) => checkFileSize((size += chunk.length)),
    (zippedEnd) => members.push({ zippedEnd, end: size }),
  );
  let unpadded = zipped.length;
  while (PADDING.includes(zipped[unpadded - 1])) unpadded--;
  members.push({ zippedEnd: unpadded, end: size });

  const bytes = new Uint8Array(size);
  let filled = 0;
  inflate(zipped, (chunk) => {
    bytes.set(chunk, filled);
    filled += chunk.length;
  });

  // fflate skips the checksum, and without it a damaged file could give the wrong cells.
  const view = new DataView(zipped.buffer, zipped.byteOffset, zipped.length);
  members.forEach(({ zippedEnd, end }, i) => {
    const crc = crc32(bytes.subarray(members[i - 1]?.end ?? 0, end));
    const latest = Math.min(zipped.length, zippedEnd + (i === members.length - 1 ? LONGEST_BLANK_END : 0));
    for (let at = Math.max(18, zippedEnd); at <= latest; at++) {
      if (view.getInt32(at - 8, true) === crc) return;
    }
    throw damaged();
  });
  return bytes;
}

function inflate(
  zipped: Uint8Array,
  onChunk: (chunk: Uint8Array) => void,
  onMember?: (at: number) => void,
): void {
  const stream = new Gunzip(onChunk);
  stream.onmember = onMember;
  try {
    for (let at = 0; at < zipped.length; at += SLICE) {
      stream.push(zipped.subarray(at, at + SLICE), at + SLICE >= zipped.length);
    }
  } catch (error) {
    // This may be padding. If it is anything else, the last checksum will not be where it belongs.
    if ((error as { code?: unknown }).code === NOT_A_HEADER) return;
    throw error instanceof LimitError
      ? new LimitError(error.message.replace('large', 'large once unzipped'))
      : damaged();
  }
}

function crc32(bytes: Uint8Array): number {
  let crc = -1;
  for (let i = 0; i < bytes.length; i++) crc = CRC_TABLE[(crc ^ bytes[i]) & 0xff] ^ (crc >>> 8);
  return ~crc;
}

function damaged(): PatternError {
  return new PatternError('The gzip data is damaged or cut short.');
}
