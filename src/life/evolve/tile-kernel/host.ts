// What the kernel asks of JavaScript.

/** Copies the first words out of the buffer. */
export declare function takeWords(count: i32): void;

/** Throws, and so never returns. */
export declare function outOfMemory(): void;

/** Throws, and so never returns. */
export declare function outOfCoordinates(): void;
