import Phaser from 'phaser';

type Matrix = Phaser.GameObjects.Components.TransformMatrix;

/** A texture at its place. An Image for each of thousands would take Phaser several times as long to draw. */
export class Sprite {
  texture!: Phaser.Textures.Texture;
  /** Its middle. */
  x = NaN;
  y = NaN;
  width = NaN;
  height = NaN;
  /** In degrees. */
  angle = 0;
  flip = false;
  tint = 0;
  alpha = 1;
  depth = 0;
}

const quad = new Float32Array(8);
/** A tint for each corner, and then four second tints, which stay unused. */
const tints = new Uint32Array(8);

/** One object that draws a list of sprites. */
export class SpriteBatch extends Phaser.GameObjects.Image {
  sprites: readonly Sprite[] = [];

  constructor(scene: Phaser.Scene) {
    super(scene, 0, 0, '__DEFAULT');
  }

  /** Phaser calls this without a `this`. */
  renderWebGL(
    renderer: Phaser.Renderer.WebGL.WebGLRenderer,
    batch: SpriteBatch,
    context: Phaser.Renderer.WebGL.DrawingContext,
    parent?: Matrix,
  ): void {
    if (!context.camera) return;
    const { calc } = Phaser.GameObjects.GetCalcMatrix(batch, context.camera, parent, !context.useCanvas);
    const { a, b, c, d, e, f } = calc;
    // A container passes its own alpha on to the corners, and not to `alpha`.
    const { alphaTopLeft: opacity, sprites } = batch;
    const handler = renderer.renderNodes.getNode(
      'BatchHandlerQuad',
    ) as Phaser.Renderer.WebGL.RenderNodes.BatchHandlerQuad;
    const options = { multiTexturing: true, smoothPixelArt: renderer.game.config.smoothPixelArt };
    for (const { texture, x, y, width, height, angle, flip, tint, alpha } of sprites) {
      const turn = angle * Phaser.Math.DEG_TO_RAD;
      const cos = angle ? Math.cos(turn) : 1;
      const sin = angle ? Math.sin(turn) : 0;
      // Phaser takes the corners from the top-left, against the clock.
      for (let corner = 0; corner < 4; corner++) {
        const across = (corner < 2 === flip ? width : -width) / 2;
        const down = (corner % 3 ? height : -height) / 2;
        const cornerX = x + across * cos - down * sin;
        const cornerY = y + across * sin + down * cos;
        quad[2 * corner] = a * cornerX + c * cornerY + e;
        quad[2 * corner + 1] = b * cornerX + d * cornerY + f;
        tints[corner] = ((alpha * opacity * 255) << 24) | tint;
      }
      const frame = texture.get();
      const { glTexture } = frame.source;
      if (glTexture) handler.batchQuad(context, glTexture, quad, frame, tints, options);
    }
  }

  /** Without WebGL, it is drawn as the Image that it is, once for each sprite. */
  renderCanvas(
    renderer: Phaser.Renderer.Canvas.CanvasRenderer,
    batch: SpriteBatch,
    camera: Phaser.Cameras.Scene2D.Camera,
    parent?: Matrix,
  ): void {
    const opacity = batch.alpha;
    for (const { texture, x, y, width, height, angle, flip, alpha } of batch.sprites) {
      batch.setTexture(texture.key).setPosition(x, y).setDisplaySize(width, height);
      batch
        .setAngle(angle)
        .setFlipX(flip)
        .setAlpha(alpha * opacity);
      renderer.batchSprite(batch, batch.frame, camera, parent);
    }
    // Phaser passes over an object whose alpha or scale is 0.
    batch.setAlpha(opacity).setScale(1);
  }
}
