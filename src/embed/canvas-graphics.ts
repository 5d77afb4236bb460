type Corners = [number, number, number, number, number, number];

/** The few calls of Phaser's Graphics that the pane and the joins make, on a plain canvas. */
export class CanvasGraphics {
  readonly #context: CanvasRenderingContext2D;

  constructor(context: CanvasRenderingContext2D) {
    this.#context = context;
  }

  clear(): this {
    this.#context.clearRect(0, 0, this.#context.canvas.width, this.#context.canvas.height);
    return this;
  }

  fillStyle(color: number, alpha = 1): this {
    this.#context.fillStyle = css(color, alpha);
    return this;
  }

  lineStyle(width: number, color: number): this {
    Object.assign(this.#context, { lineWidth: width, strokeStyle: css(color, 1) });
    return this;
  }

  fillRect(x: number, y: number, width: number, height: number): this {
    this.#context.fillRect(x, y, width, height);
    return this;
  }

  fillTriangle(...corners: Corners): this {
    this.#context.fill(triangle(corners));
    return this;
  }

  strokeTriangle(...corners: Corners): this {
    this.#context.stroke(triangle(corners));
    return this;
  }
}

function css(color: number, alpha: number): string {
  return `rgb(${color >> 16} ${(color >> 8) & 255} ${color & 255} / ${alpha})`;
}

function triangle(corners: Corners): Path2D {
  return new Path2D(`M${corners.join(' ')}Z`);
}
