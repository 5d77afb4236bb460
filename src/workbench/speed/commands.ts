import { formatCount } from '../../life/limits.ts';
import { inGroup, summaryOf, type Command, type Row } from '../../session/commands.ts';
import type { Runner } from '../../session/runner.ts';
import { canStepBack, noRecord } from './earlier-states.ts';

/** The speeds that Faster and Slower step through, in generations a second. */
const SPEEDS = [1, 2, 5, 10, 20, 60, 200, 1000, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, Infinity];

/** The commands that step, and those that change the speed. A game with ticks sets its own. */
export function timeCommands(runner: Runner): Command[] {
  const { simulation, clockwork } = runner;
  const summary = (): string => summaryOf(simulation);
  const noEarlier = (): string =>
    simulation.world.generation > 0
      ? noRecord(simulation, simulation.world.generation - 1)
      : 'There is no earlier generation.';
  const hasSpeed = (): boolean => simulation.speed > 0;
  const changeSpeed = (speed: number | undefined): string => {
    if (speed !== undefined && hasSpeed()) clockwork.period = 1000 / speed;
    return `Speed: ${describeSpeed(clockwork.speed)}.`;
  };

  const steps: Row[] = [
    {
      name: 'step',
      label: 'Step',
      keys: ['.'],
      repeats: true,
      enabled: () => simulation.play.result === null,
      run() {
        runner.step(true);
        return summary();
      },
    },
    {
      name: 'step-back',
      label: 'Step back',
      keys: [','],
      repeats: true,
      enabled: () => canStepBack(runner),
      run: () => (runner.stepBack(runner.budget()) ? summary() : noEarlier()),
    },
  ];

  const speeds: Row[] = [
    {
      name: 'faster',
      label: 'Faster',
      keys: ['+', '='],
      enabled: hasSpeed,
      run: () => changeSpeed(SPEEDS.find((speed) => speed > clockwork.speed)),
    },
    {
      name: 'slower',
      label: 'Slower',
      keys: ['-'],
      enabled: hasSpeed,
      run: () => changeSpeed(SPEEDS.findLast((speed) => speed < clockwork.speed)),
    },
  ];

  return inGroup('Time', simulation.can.runClock ? [...steps, ...(simulation.can.tick ? [] : speeds)] : []);
}

export function describeSpeed(speed: number): string {
  if (speed === Infinity) return 'as fast as it goes';
  return `${formatCount(speed)} ${speed === 1 ? 'generation' : 'generations'} a second`;
}
