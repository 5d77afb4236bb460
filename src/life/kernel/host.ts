// What the kernel asks of JavaScript. Both functions throw, so neither returns.

export declare function outOfMemory(): void;

export declare function outOfCoordinates(): void;
