import { computed, signal } from "@preact/signals";

const MOST_STEPS = 200;
const TYPING_PAUSE_MS = 1000;

/** A value with undo and redo. */
export class History<Value> {
  private readonly state;
  private last = { subject: "", at: 0 };
  readonly present = computed(() => this.state.value.present);
  readonly canUndo = computed(() => this.state.value.past.length > 0);
  readonly canRedo = computed(() => this.state.value.future.length > 0);

  constructor(present: Value) {
    this.state = signal({ past: [] as Value[], present, future: [] as Value[] });
  }

  /** Changes to one `subject` in quick succession, such as keystrokes, undo as one. */
  record(value: Value, subject = ""): void {
    const { past, present } = this.state.value;
    const at = performance.now();
    const continues =
      subject && subject === this.last.subject && at - this.last.at < TYPING_PAUSE_MS;
    this.move(continues ? past : [...past.slice(1 - MOST_STEPS), present], value, []);
    this.last = { subject, at };
  }

  undo(): void {
    const { past, present, future } = this.state.value;
    const previous = past.at(-1);
    if (previous) this.move(past.slice(0, -1), previous, [present, ...future]);
  }

  redo(): void {
    const { past, present, future } = this.state.value;
    const [next, ...rest] = future;
    if (next) this.move([...past, present], next, rest);
  }

  private move(past: Value[], present: Value, future: Value[]): void {
    this.last = { subject: "", at: 0 };
    this.state.value = { past, present, future };
  }
}
