/** The ways to ask a process to end: Ctrl+C, `kill`, and closing its terminal. */
const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/**
 * Has such a signal wait for `tidy` before it does what it would have done. Returns a function that calls this off.
 * Node hears a signal only between turns of its event loop, so none can cut into code that does not wait.
 */
export function tidyOnSignal(tidy: () => void): () => void {
  function onSignal(signal: NodeJS.Signals): void {
    tidy();
    callOff();
    process.kill(process.pid, signal);
  }
  function callOff(): void {
    for (const signal of ENDING_SIGNALS) process.off(signal, onSignal);
  }
  for (const signal of ENDING_SIGNALS) process.on(signal, onSignal);
  return callOff;
}
