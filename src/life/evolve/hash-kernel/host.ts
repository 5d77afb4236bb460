// What the kernel asks of JavaScript. A throw abandons the step that is under way, but not what its squares have
// learned, so the same step begun again is soon back where it was.

/** Throws if the caller has run out of time. */
export declare function checkTime(): void;

/** Throws, so that the store can grow or be collected while no function is using it. */
export declare function outOfRoom(): void;

/** Copies the first words out of the buffer. */
export declare function takeSquares(words: i32): void;
