import { render, Fragment, type JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { titleOf } from '../../session/title.ts';
import { urlOf } from '../../view/sprites/art.ts';
import type { Feature, Page, Slot } from '../page.ts';
import { outlastTranslation } from '../translation.ts';
import { Dock } from './dock.tsx';
import { Asides } from './game-controls.tsx';
import { GamePanel, hasGamePanel } from './game-panel.tsx';
import { FramesContext, useLive } from './live.ts';
import { MessageLine, Spoken } from './message-line.tsx';
import { ReadyScreen } from './ready-screen.tsx';
import { JobBar, PageButtons, Toolbar } from './toolbars.tsx';
import base from '../styles/base.css?inline';
import dock from '../styles/dock.css?inline';
import game from '../styles/game.css?inline';
import layout from '../styles/layout.css?inline';
import small from '../styles/small.css?inline';

type Needs = Pick<Page, 'runner' | 'surface' | 'commands' | 'dialogs' | 'messages' | 'skin'> & {
  readonly features: readonly Feature[];
  readonly onError: (error: unknown) => void;
};

/** Puts the panels in the page's element. `refresh` has them read the engine's state again. */
export function showLayout(needs: Needs): Record<'refresh' | 'close', () => void> {
  const { surface, messages, onError } = needs;
  const readers = new Set<() => void>();
  for (const [name, value] of Object.entries(needs.skin.style)) surface.root.style.setProperty(name, value);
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

/** Where everything stands. */
function Layout(needs: Needs): JSX.Element {
  const { runner, surface, commands, features, messages, skin } = needs;
  const { simulation } = runner;
  // All is laid out again when a feature is attached, or a new world brings the game's commands afresh.
  useLive(() => features.length);
  useLive(() => commands.game, Object.is);
  const Name = surface.ownsPage ? 'h1' : 'p';
  // Only Lifefield's own skin has a logo. Its title is the site's, so the game's comes from the plugins.
  const title = skin.logo ? simulation.plugins.map(({ name }) => titleOf(name)).join(' and ') : skin.title;
  const slot = (name: Slot): JSX.Element[] =>
    features.map(({ panels }, i) => <Fragment key={i}>{panels?.[name]}</Fragment>);
  const pane = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    pane.current?.prepend(surface.board);
    return () => surface.board.remove();
  }, []);
  // A game that sets its own zoom fills the window, and would leave only a strip of the scenery.
  const scenery = simulation.can.look ? skin.scenery : undefined;
  const aspect = useLive(() => simulation.world.height / simulation.world.width);
  return (
    <div class={`lf-layout ${hasGamePanel(simulation) ? 'lf-with-game' : ''}`} style={{ '--aspect': aspect }}>
      <style>
        {base + layout + dock + game + small + features.map(({ styles = '' }) => styles).join('')}
      </style>
      <div class="lf-top">
        <Name class="lf-name">
          {skin.logo && <img src={urlOf(skin.logo)} alt="" />}
          <span>{skin.title}</span>
        </Name>
        {slot('top')}
        <PageButtons can={simulation.can} commands={commands} />
      </div>
      <div class="lf-scenery" style={{ backgroundImage: scenery && `url("${urlOf(scenery)}")` }} />
      <div class="lf-window" ref={pane}>
        <ReadyScreen runner={runner} surface={surface} title={title} />
      </div>
      <Dock surface={surface}>
        {slot('about')}
        <div class="lf-dock-middle">
          <JobBar jobs={runner.jobs} commands={commands} />
          {slot('context')}
          <MessageLine {...needs} />
        </div>
        <div class="lf-dock-corner">{slot('corner')}</div>
      </Dock>
      <div class="lf-side">
        {slot('side')}
        <GamePanel {...needs} title={title} titled={title !== skin.title} />
      </div>
      <Toolbar can={simulation.can} commands={commands}>
        <Asides {...needs} />
      </Toolbar>
      <Spoken messages={messages} />
    </div>
  );
}
