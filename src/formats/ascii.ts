const [ZERO, MINUS] = [48, 45];
export const LINE_BREAK = 10;

/** Plain text that is built a character at a time. A large pattern has millions of pieces, too many to join as strings. */
export class Ascii {
  length = 0;
  #bytes = new Uint8Array(64);
  readonly #checkSize: ((size: number) => void) | undefined;

  /** `checkSize` is called before the text grows past each power of two, and may throw. */
  constructor(checkSize?: (size: number) => void) {
    this.#checkSize = checkSize;
  }

  add(code: number): void {
    if (this.length === this.#bytes.length) this.#grow();
    this.#bytes[this.length++] = code;
  }

  addText(text: string): void {
    for (let i = 0; i < text.length; i++) this.add(text.charCodeAt(i));
  }

  addNumber(whole: number): void {
    if (whole < 0) this.add(MINUS);
    const size = Math.abs(whole);
    if (size > 9) this.addNumber(Math.floor(size / 10));
    this.add(ZERO + (size % 10));
  }

  toString(): string {
    return new TextDecoder().decode(this.#bytes.subarray(0, this.length));
  }

  #grow(): void {
    this.#checkSize?.(this.length + 1);
    const larger = new Uint8Array(2 * this.length);
    larger.set(this.#bytes);
    this.#bytes = larger;
  }
}
