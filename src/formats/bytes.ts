/** Any kind of bytes as a Uint8Array, and anything else as undefined. */
export function bytesOf(input: unknown): Uint8Array | undefined {
  if (ArrayBuffer.isView(input)) return new Uint8Array(input.buffer, input.byteOffset, input.byteLength);
  // Not `instanceof`, which fails for a buffer from another frame.
  const isBuffer = typeof (input as Partial<ArrayBuffer> | null | undefined)?.byteLength === 'number';
  return isBuffer ? new Uint8Array(input as ArrayBuffer) : undefined;
}
