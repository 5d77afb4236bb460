export default {
  // Relative addresses, so that the built site runs from any folder.
  base: './',
  // Phaser alone is larger than Vite's usual limit.
  build: { chunkSizeWarningLimit: 2000 },
  // On a large board, checkGame can take longer than Vitest's usual five seconds.
  test: { testTimeout: 120_000 },
};
