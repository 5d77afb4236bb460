import { render } from 'preact';
import { Messages } from '../messages.ts';
import type { Skin } from '../skin.ts';
import { Surface } from '../surface.ts';
import base from '../styles/base.css?inline';
import message from '../styles/message.css?inline';

/** Says why a game could not begin, in the place where it would have been. */
export function showFailure(error: unknown, parent: HTMLElement | undefined, skin: Skin): void {
  const { root } = new Surface(parent, skin.style);
  const messages = new Messages(
    (text) => skin.reword(text),
    () => {},
  );
  messages.report(error);
  render(
    <div class="lf-message lf-problem lf-failure">
      <style>{base + message}</style>
      <p role="alert" data-testid="status">
        {messages.shown?.text}
      </p>
    </div>,
    root,
  );
}
