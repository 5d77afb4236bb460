import { Gunzip } from 'fflate';
import { LimitError } from '../life/limits.ts';
import { checkFileSize, PatternError } from './messages.ts';

/** Gzip expands at most about a thousandfold, so a slice of this size never becomes more than a few megabytes. */
const SLICE = 4096;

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
  members.push({ zippedEnd: zipped.length, end: size });

  const bytes = new Uint8Array(size);
  let filled = 0;
  inflate(zipped, (chunk) => {
    bytes.set(chunk, filled);
    filled += chunk.length;
  });

  // fflate skips the checksum, and without it a damaged file could give the wrong cells.
  const view = new DataView(zipped.buffer, zipped.byteOffset, zipped.length);
  members.forEach(({ zippedEnd, end }, i) => {
    const part = bytes.subarray(members[i - 1]?.end ?? 0, end);
    if (zippedEnd < 18 || view.getInt32(zippedEnd - 8, true) !== crc32(part)) throw damaged();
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
