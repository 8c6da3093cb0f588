/** Values that follow from the model, but only after a wait. */

import { computed, effect, signal, type ReadonlySignal } from "@preact/signals";

export interface Derived<Input, Value> {
  input: Input;
  value?: Value;
  error?: string;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Works out a value for the newest input, one at a time. A late result is never published. */
export class Derivation<Input, Value> {
  /** It may be of an earlier input. Showing it meanwhile keeps the page still. */
  readonly last = signal<Derived<Input, Value>>();
  /** Nothing while it is being worked out, or there is no input. */
  readonly current: ReadonlySignal<Derived<Input, Value> | undefined>;
  readonly stop: () => void;

  constructor(
    describe: () => Input | undefined,
    work: (input: Input, signal: AbortSignal) => Promise<Value>,
  ) {
    const wanted = computed(describe);
    this.current = computed(() =>
      this.last.value?.input === wanted.value ? this.last.value : undefined,
    );
    let turn = Promise.resolve();
    this.stop = effect(() => {
      const input = wanted.value;
      if (input === undefined) return;
      const control = new AbortController();
      turn = turn.then(async () => {
        if (control.signal.aborted) return;
        const outcome = await work(input, control.signal).then(
          (value) => ({ value }),
          (error: unknown) => ({ error: messageOf(error) }),
        );
        if (!control.signal.aborted) this.last.value = { input, ...outcome };
      });
      return () => control.abort();
    });
  }
}

export function until(holds: () => boolean): Promise<void> {
  return new Promise((resolve) => {
    effect(function (this: { dispose(): void }) {
      if (!holds()) return;
      this.dispose();
      resolve();
    });
  });
}
