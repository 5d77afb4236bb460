// The title, pause and end cards.
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { urlOf } from '../../view/sprites/art.ts';
import { endCommands } from '../commands/game.ts';
import type { LayoutNeeds } from '../page.ts';
import { Button, CommandButton } from '../panels/buttons.tsx';
import { Asides } from '../panels/game-controls.tsx';
import { useLive } from '../panels/live.ts';
import { needsMenu } from '../panels/toolbars.tsx';
import { useCardKeys } from './card-keys.ts';
import type { Curtain } from './curtain.ts';

type Props = LayoutNeeds & { curtain: Curtain; title: string; art?: string };

/** The commands that every card has, if the page offers them. Any others are in the Menu. */
const ON_CARDS = ['help', 'mute', 'share', 'games', 'boards'];
const CARDS = { title: TitleCard, pause: PauseCard, end: EndCard };

export function Card({ kind, ...props }: Props & { kind: keyof typeof CARDS }): JSX.Element {
  const { commands } = props;
  const card = useCardKeys(props, kind);
  const Content = CARDS[kind];
  const menu = needsMenu(commands, [...ON_CARDS, 'invite', 'play', 'pause', 'restart']) ? ['menu'] : [];
  return (
    <div class="lf-card" ref={card}>
      <Content {...props} />
      <div class="lf-others">
        <Asides {...props} />
        {commands
          .named(...(kind === 'pause' ? ['restart', 'invite'] : []), ...ON_CARDS, ...menu)
          .map((command) => (
            <CommandButton key={command.name} command={command} commands={commands} />
          ))}
      </div>
    </div>
  );
}

function TitleCard(props: Props): JSX.Element {
  const { simulation, commands, title, art } = props;
  return (
    <>
      {art && <img src={urlOf(art)} alt="" />}
      <div data-testid="ready">
        <h2>{title}</h2>
        <p>{simulation.registry.help[0]}</p>
        <GoOn {...props} label="Start" />
        {!props.runner.pilot &&
          commands
            .named('invite')
            .map((command) => <CommandButton key={command.name} command={command} commands={commands} />)}
      </div>
    </>
  );
}

function PauseCard(props: Props): JSX.Element {
  useLayoutEffect(() => props.messages.announce('Paused.'), []);
  return (
    <>
      <h2>Paused</h2>
      <GoOn {...props} label="Continue" />
    </>
  );
}

function GoOn({ surface, curtain, label }: Props & { label: string }): JSX.Element {
  return (
    <Button class="lf-primary" onPress={() => (surface.focusBoard(), curtain.raise())}>
      {label}
    </Button>
  );
}

function EndCard({ simulation, runner, commands, messages }: Props): JSX.Element {
  const result = useLive(() => simulation.play.result) ?? '';
  useLayoutEffect(() => messages.announce(result), [result]);
  const offered = useLive(() => endCommands(runner, commands)) ?? [];
  return (
    <>
      <h2 data-testid="result">{result}</h2>
      <div class="lf-offers">
        {offered.map((command) => (
          <CommandButton key={command.name} command={command} commands={commands} face={command.label} />
        ))}
      </div>
    </>
  );
}
