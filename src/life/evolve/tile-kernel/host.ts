// What the kernel asks of JavaScript.

/** Copies the first words out of the buffer. */
export declare function takeWords(count: i32): void;

/** Throws, and so never returns. */
export declare function outOfMemory(): void;

/** Throws, and so never returns. */
export declare function outOfCoordinates(): void;

/** The cell that a place just past an edge stands for. Each is -1 if there is none. */
export declare function columnPast(x: f64, y: f64): f64;
export declare function rowPast(x: f64, y: f64): f64;

/** Circuits that were made for the rule, for the pattern's first generation and for its second. They then take turns. */
export declare function advanceEven(window: usize, first: bool): void;
export declare function advanceOdd(window: usize, first: bool): void;
