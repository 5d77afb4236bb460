import { signal } from '@preact/signals';
import { render, type JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Runner } from '../../engine/time/runner.ts';
import { titleOf } from '../../engine/plugins/title.ts';
import type { BoardCamera } from '../../view/camera.ts';
import { urlOf } from '../../view/sprites/art.ts';
import type { AshWatch } from '../ash-watch.ts';
import type { CommandTable } from '../commands/table.ts';
import type { Dialogs } from '../dialogs/dialogs.tsx';
import type { Editor } from '../editing/editor.ts';
import type { Messages } from '../messages.ts';
import type { Skin } from '../skin.ts';
import base from '../styles/base.css?inline';
import dialogs from '../styles/dialogs.css?inline';
import dock from '../styles/dock.css?inline';
import game from '../styles/game.css?inline';
import playfield from '../styles/playfield.css?inline';
import small from '../styles/small.css?inline';
import type { Surface } from '../surface.ts';
import { AboutCard } from './about-card.tsx';
import { Dock } from './dock.tsx';
import { Asides } from './game-controls.tsx';
import { GamePanel, hasGamePanel } from './game-panel.tsx';
import { GraphCard, type OpenGraph } from './graph-card.tsx';
import { FramesContext, useLive } from './live.ts';
import { Coordinates, MessageLine, Reason, Spoken } from './message-line.tsx';
import { Pen } from './pen.tsx';
import { ReadyScreen } from './ready-screen.tsx';
import { StatusBar } from './status-bar.tsx';
import { ContextBar, PageButtons, Toolbar, ViewButtons } from './toolbars.tsx';

interface Needs {
  readonly runner: Runner;
  readonly surface: Surface;
  readonly camera: BoardCamera;
  readonly editor: Editor;
  readonly ash: AshWatch;
  readonly commands: CommandTable;
  readonly dialogs: Dialogs;
  readonly graph: OpenGraph;
  readonly messages: Messages;
  readonly skin: Skin;
  readonly onError: (error: unknown) => void;
}

/** Puts the panels in the playfield's element. `refresh` has them read the engine's state again. */
export function showLayout(needs: Needs): { refresh(): void; close(): void } {
  const { surface, messages, onError } = needs;
  const count = signal(0);
  for (const [name, value] of Object.entries(needs.skin.style)) surface.root.style.setProperty(name, value);
  const refresh = (): void => {
    messages.expire();
    count.value++;
  };
  render(
    <FramesContext.Provider value={{ count, onError }}>
      <Layout {...needs} />
    </FramesContext.Provider>,
    surface.root,
  );
  // The caller has yet to start or pause the clock, and the first frame, which would show that, waits for Phaser.
  queueMicrotask(refresh);
  // A frame can be slow in coming, and the answer to a key or a click should not wait for it.
  for (const type of ['keydown', 'click', 'pointerup'])
    window.addEventListener(type, refresh, { signal: surface.signal });
  return { refresh, close: () => render(null, surface.root) };
}

/** Where everything stands. */
function Layout(needs: Needs): JSX.Element {
  const { runner, surface, camera, editor, ash, commands, graph, messages, skin } = needs;
  const { simulation } = runner;
  const Name = surface.ownsPage ? 'h1' : 'p';
  // Only Lifefield's own skin has a logo. Its title is the site's, so the game's comes from the plugins.
  const title = skin.logo ? simulation.plugins.map(({ name }) => titleOf(name)).join(' and ') : skin.title;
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
      <style>{base + playfield + dock + dialogs + game + small}</style>
      <div class="lf-top">
        <Name class="lf-name">
          {skin.logo && <img src={urlOf(skin.logo)} alt="" />}
          <span>{skin.title}</span>
        </Name>
        {!skin.leftOut.includes('figures') && <StatusBar runner={runner} />}
        <PageButtons can={simulation.can} commands={commands} />
      </div>
      <div class="lf-scenery" style={{ backgroundImage: scenery && `url("${urlOf(scenery)}")` }} />
      <div class="lf-window" ref={pane}>
        <ReadyScreen runner={runner} surface={surface} title={title} />
      </div>
      <Dock surface={surface}>
        <AboutCard simulation={simulation} />
        <div class="lf-dock-middle">
          <ContextBar jobs={runner.jobs} editor={editor} commands={commands} />
          <Reason simulation={simulation} editor={editor} ash={ash} />
          <MessageLine runner={runner} surface={surface} messages={messages} commands={commands} ash={ash} />
        </div>
        <div class="lf-dock-corner">
          <Coordinates editor={editor} />
          <Pen simulation={simulation} editor={editor} surface={surface} />
          <ViewButtons simulation={simulation} camera={camera} commands={commands} />
        </div>
      </Dock>
      <div class="lf-side">
        <GraphCard graph={graph} trail={runner.trail} />
        <GamePanel
          runner={runner}
          surface={surface}
          commands={commands}
          messages={messages}
          title={title}
          titled={title !== skin.title}
        />
      </div>
      <Toolbar can={simulation.can} commands={commands}>
        <Asides commands={commands} dialogs={needs.dialogs} />
      </Toolbar>
      <Spoken messages={messages} />
    </div>
  );
}
