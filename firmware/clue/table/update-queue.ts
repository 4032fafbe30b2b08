import type { Update } from "./session.ts";

/** Each waiting update holds a game's worth of slots, so a screen that falls further behind jumps ahead. */
const MAX_WAITING = 12;

/** Updates on their way to a screen that shows them at its own pace. */
export class UpdateQueue {
  current: Update;
  private waiting: Update[] = [];

  constructor(first: Update) {
    this.current = first;
  }

  get isEmpty(): boolean {
    return this.waiting.length === 0;
  }

  add(update: Update): void {
    if (this.waiting.length >= MAX_WAITING) {
      const { view } = this.waiting[this.waiting.length - 1];
      this.waiting = [jumpTo(view)];
    }
    this.waiting.push(update);
  }

  take(): Update | null {
    const update = this.waiting.shift();
    return update ? (this.current = update) : null;
  }
}

export function jumpTo(view: Update["view"]): Update {
  return { view, events: () => [] };
}
