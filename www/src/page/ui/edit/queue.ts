/** Runs tasks one after another, so that each edit starts from the outcome of the one before. */
export class Queue {
  private waiting: (() => Promise<void>)[] = [];
  private running: Promise<void> | undefined;

  constructor(private readonly onIdle: () => void) {}

  get isBusy(): boolean {
    return this.running !== undefined;
  }

  add(task: () => Promise<void>): void {
    this.waiting.push(task);
    this.running ??= this.run();
  }

  /** Forgets the tasks that have not begun. */
  clear(): void {
    this.waiting = [];
  }

  async finished(): Promise<void> {
    while (this.running) await this.running;
  }

  private async run(): Promise<void> {
    try {
      for (let task = this.waiting.shift(); task; task = this.waiting.shift()) await task();
    } finally {
      this.running = undefined;
      this.onIdle();
    }
  }
}
