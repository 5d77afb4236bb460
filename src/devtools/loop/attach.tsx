// The working loop, as features of a game's page. This file makes its parts and joins them.
import { History, ScanSearch, Sparkles, Square } from 'lucide';
import type { Page } from '../../page/page.ts';
import { CommandButton } from '../../page/panels/buttons.tsx';
import { addIcons } from '../../page/panels/icons.tsx';
import { inGroup } from '../../session/commands.ts';
import { Inspection } from '../inspector/inspection.ts';
import { Inspector } from '../inspector/inspector.tsx';
import styles from './loop.css?inline';
import { Notices } from './notices.ts';
import { PlaceKeeper } from './place.ts';
import { TimeTravel } from './time-travel.ts';
import { watchExactness } from './watch.ts';

export function attachLoop(page: Page): void {
  const { commands, surface } = page;
  const travel = new TimeTravel(page);
  // The place is noted after this, so it is the moment that is shown.
  window.addEventListener('beforeunload', () => travel.goOn(), { signal: surface.signal });
  const [place, notices, inspection] = [
    new PlaceKeeper(page),
    new Notices(page),
    new Inspection(page, travel),
  ];
  addIcons({ inspect: ScanSearch, 'replay-input': History, 'start-afresh': Sparkles, stop: Square });
  const own = inGroup('More', [
    {
      name: 'inspect',
      label: 'Inspect',
      keys: ['F2', '`'],
      pressed: () => inspection.isOpen,
      run: () => inspection.toggle(),
    },
    {
      name: 'replay-input',
      get label() {
        return travel.isPlayingInput ? 'Stop here' : 'Replay input';
      },
      get icon() {
        return travel.isPlayingInput ? 'stop' : 'replay-input';
      },
      keys: ['F4'],
      run: () => (travel.isPlayingInput ? travel.goOn() : travel.playInput()),
    },
    { name: 'start-afresh', label: 'Start afresh', keys: [], run: () => place.startAfresh() },
  ]);
  const outside = (
    <>
      <div class="lf-loop" role="group" aria-label="Development">
        {own.map((command) => (
          <CommandButton key={command.name} command={command} commands={commands} />
        ))}
      </div>
      <Inspector page={page} inspection={inspection} travel={travel} />
    </>
  );
  const watch = watchExactness(page, (difference) => notices.tellOfDifference(difference));
  for (const feature of [place, notices, watch, { commands: own, styles, panels: { outside } }])
    page.attach(feature);
}
