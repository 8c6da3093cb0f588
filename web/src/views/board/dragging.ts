/** Tells a tap from a drag, and carries the dragged symbol. */

import { signal } from "@preact/signals";
import type { Question } from "../../model/puzzle";

const slackPixels = 6;
/** A finger that moves sooner is scrolling the page. */
const holdMilliseconds = 300;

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
  /** It was chosen by an earlier tap, so a finger need not hold it first. */
  isLifted?: boolean;
  onTap?(): void;
  onDrop(point: Point): void;
}

export class Dragging {
  readonly carried = signal<Load & Point>();

  constructor() {
    const whileCarrying = (event: Event): unknown => this.carried.value && event.preventDefault();
    addEventListener("touchmove", whileCarrying, { passive: false });
    addEventListener("contextmenu", whileCarrying);
  }

  begin(down: PointerEvent, { load, isLifted, onTap, onDrop }: Gesture): void {
    if (down.button !== 0 || !down.isPrimary) return;
    const control = new AbortController();
    const scrolled = scrollY;
    const isFinger = down.pointerType !== "mouse";
    let hasMoved = false;
    const carry = ({ clientX, clientY }: Point): void => {
      this.carried.value = load && { ...load, clientX, clientY };
    };
    const holding = isFinger
      ? setTimeout(() => carry(down), isLifted ? 0 : holdMilliseconds)
      : undefined;
    const on = (type: string, handle: (event: PointerEvent) => void): void => {
      const listener = (event: Event): void => {
        if ((event as PointerEvent).pointerId === down.pointerId) handle(event as PointerEvent);
      };
      addEventListener(type, listener, { signal: control.signal });
    };
    const end = (): void => {
      control.abort();
      clearTimeout(holding);
      this.carried.value = undefined;
    };
    on("pointermove", ({ clientX, clientY }) => {
      hasMoved ||= Math.hypot(clientX - down.clientX, clientY - down.clientY) > slackPixels;
      if (hasMoved && isFinger && !this.carried.value) end();
      else if (hasMoved) carry({ clientX, clientY });
    });
    on("pointercancel", end);
    on("pointerup", (up) => {
      end();
      if (hasMoved) onDrop(up);
      else if (scrollY === scrolled) onTap?.();
    });
  }
}
