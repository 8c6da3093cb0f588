/** Tells a tap from a drag, and carries the dragged symbol. */

import { signal } from "@preact/signals";
import type { Question } from "../../model/puzzle";

const slackPixels = 6;

export interface Point {
  clientX: number;
  clientY: number;
}

export interface Load {
  question: Question;
  symbol: string;
}

interface Gesture {
  /** Without one, a drag does nothing. */
  load?: Load;
  onTap?(): void;
  onDrop(point: Point): void;
}

export class Dragging {
  readonly carried = signal<Load & Point>();

  begin(down: PointerEvent, { load, onTap, onDrop }: Gesture): void {
    if (down.button !== 0 || !down.isPrimary) return;
    const control = new AbortController();
    let hasMoved = false;
    const on = (type: string, handle: (event: PointerEvent) => void): void => {
      const listener = (event: Event): void => {
        if ((event as PointerEvent).pointerId === down.pointerId) handle(event as PointerEvent);
      };
      addEventListener(type, listener, { signal: control.signal });
    };
    const end = (): void => {
      control.abort();
      this.carried.value = undefined;
    };
    on("pointermove", ({ clientX, clientY }) => {
      hasMoved ||= Math.hypot(clientX - down.clientX, clientY - down.clientY) > slackPixels;
      if (hasMoved && load) this.carried.value = { ...load, clientX, clientY };
    });
    on("pointercancel", end);
    on("pointerup", (up) => {
      end();
      if (hasMoved) onDrop(up);
      else onTap?.();
    });
  }
}
