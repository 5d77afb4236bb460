/** Slow work that shows its progress and can be canceled. */
export interface Task {
  readonly label: string;
  /** From 0 to 1, if it can be known. */
  progress: number | undefined;
  ended: boolean;
  end(): void;
}

/** The one task under way. Starting another ends it. */
export class Tasks {
  current: Task | undefined;

  start(label: string, onEnd?: () => void): Task {
    this.current?.end();
    const task: Task = {
      label,
      progress: undefined,
      ended: false,
      end: () => {
        if (task.ended) return;
        task.ended = true;
        this.current = undefined;
        onEnd?.();
      },
    };
    return (this.current = task);
  }
}
