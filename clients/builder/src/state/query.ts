import { batch, computed, signal } from "@preact/signals";
import { useMemo } from "preact/hooks";

/** The answer to the latest of a series of calls. A late reply never replaces a newer one. */
export class Query<Reply> {
  /** Kept through a later failure, so that the last good figures stay in view. */
  readonly reply = signal<Reply>();
  readonly error = signal<unknown>();
  private readonly asked = signal(0);
  private readonly answered = signal(0);
  readonly isPending = computed(() => this.answered.value < this.asked.value);

  async ask(call: Promise<Reply>): Promise<void> {
    const turn = this.asked.peek() + 1;
    this.asked.value = turn;
    const [outcome] = await Promise.allSettled([call]);
    if (turn < this.answered.peek()) return;
    batch(() => {
      this.answered.value = turn;
      this.error.value = outcome.status === "rejected" ? outcome.reason : undefined;
      if (outcome.status === "fulfilled") this.reply.value = outcome.value;
    });
  }
}

export const useQuery = <Reply>() => useMemo(() => new Query<Reply>(), []);
