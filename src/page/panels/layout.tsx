import { render, Fragment, type JSX, type RenderableProps } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { urlOf } from '../../view/sprites/art.ts';
import type { LayoutNeeds, Slot } from '../page.ts';
import { outlastTranslation } from '../translation.ts';
import { FramesContext, useLive } from './live.ts';
import { MessageLine, Spoken } from './message-line.tsx';
import base from '../styles/base.css?inline';
import layout from '../styles/layout.css?inline';
import message from '../styles/message.css?inline';

type Needs = LayoutNeeds & { readonly onError: (error: unknown) => void };

/** Puts the panels in the page's element. `refresh` has them read the engine's state again. */
export function showLayout(needs: Needs): Record<'refresh' | 'close', () => void> {
  const { surface, messages, onError } = needs;
  const readers = new Set<() => void>();
  const refresh = (): void => {
    messages.expire();
    for (const reader of readers) reader();
  };
  render(
    <FramesContext.Provider value={{ readers, onError }}>
      <Layout {...needs} />
    </FramesContext.Provider>,
    surface.root,
  );
  outlastTranslation(surface.root);
  // The caller has yet to start or pause the clock, and the first frame, which would show that, waits for Phaser.
  queueMicrotask(refresh);
  // A frame can be slow in coming, and the answer to a key or a click should not wait for it.
  for (const type of ['keydown', 'click', 'pointerup'])
    window.addEventListener(type, refresh, { signal: surface.signal });
  return { refresh, close: () => render(null, surface.root) };
}

/** The layout in force, with what any layout needs around it. */
function Layout(needs: Needs): JSX.Element {
  const { commands, features, messages } = needs;
  // All is laid out again when a feature is attached, or a new world brings the game's commands afresh.
  useLive(() => features.length);
  useLive(() => features.at(-1), Object.is);
  useLive(() => commands.game, Object.is);
  const chosen = features.find((feature) => feature.layout);
  const Chosen = chosen?.layout ?? BoardAlone;
  const styles = [chosen, ...features.filter((each) => each !== chosen)].map((each) => each?.styles);
  return (
    <>
      <style>{[base, layout, message, ...styles].join('')}</style>
      <div class="lf-main">
        <Chosen {...needs} />
      </div>
      <Panels features={features} slot="outside" />
      <Spoken messages={messages} />
    </>
  );
}

/** What shows while a layout is loading, or says why it did not. */
function BoardAlone(needs: LayoutNeeds): JSX.Element {
  return (
    <div class="lf-alone">
      <MessageLine {...needs} saysPaused />
      <BoardWindow surface={needs.surface} />
    </div>
  );
}

/** What the features have for one place in a layout. */
export function Panels({ features, slot }: Pick<LayoutNeeds, 'features'> & { slot: Slot }): JSX.Element[] {
  return features.map(({ panels }, i) => <Fragment key={i}>{panels?.[slot]}</Fragment>);
}

export function Scenery({ simulation, skin }: LayoutNeeds): JSX.Element {
  // A game that sets its own zoom fills the window, and would leave only a strip of the scenery.
  const scenery = simulation.can.look ? skin.scenery : undefined;
  return <div class="lf-scenery" style={{ backgroundImage: scenery && `url("${urlOf(scenery)}")` }} />;
}

/** The board, with its children over it. */
export function BoardWindow({ surface, children }: RenderableProps<Pick<Needs, 'surface'>>): JSX.Element {
  const pane = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    pane.current?.prepend(surface.board);
    return () => surface.board.remove();
  }, []);
  return (
    <div class="lf-window" ref={pane}>
      {children}
    </div>
  );
}
