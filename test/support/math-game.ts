/** The save and the replay of a game that has used every function of `Math` a thousand times. It runs in a page as well, as text. Given a
 * replay, it loads that in place of playing. */
export function playWithMath({ Environment = globalThis.Environment, replay }) {
  function setup(game) {
    const hashes = game.addResource('bits', {});
    const bits = new DataView(new ArrayBuffer(8));
    const aim = game.addStick({ name: 'aim', label: 'Aim' });
    game.addSystem('tick', () => {
      const names =
        `sin cos tan asin acos atan atan2 sinh cosh tanh asinh acosh atanh exp expm1 log log1p log2 log10 pow
        cbrt hypot`.split(/\s+/);
      for (const name of names) {
        bits.setFloat64(0, Math[name](Math.random() * 3 + aim.x, Math.random() * 9) || 0);
        hashes[name] = (Math.imul(hashes[name] ?? 0, 31) + bits.getInt32(4)) | 0;
      }
    });
  }
  const environment = new Environment({ seed: 1, density: 0, plugins: [{ name: 'math', setup }] });
  if (replay) environment.load(replay);
  for (let i = 0; i < 1000 && !replay; i++) {
    environment.steer('aim', (i % 7) / 7, 0.9);
    environment.tick();
  }
  return { save: environment.save(), replay: environment.saveReplay() };
}
