import { simulationOf } from '../../src/engine/environment.ts';

/** Clicks the cells of an answer, presses Check, and lets the run be shown. */
export function check(environment, answer) {
  for (const cell of typeof answer === 'function' ? answer(environment) : answer) environment.click(...cell);
  environment.perform('check');
  while (simulationOf(environment).speed > 0 && environment.result === null) environment.act();
  return environment;
}

/** All that a game's notes say. */
export function notesOf(environment) {
  const notes = simulationOf(environment).registry.notes.map((read) => read());
  return notes.flatMap((note) => [note?.title ?? [], note?.text ?? []].flat()).join('\n');
}
