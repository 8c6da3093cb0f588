/** Where the cells lie in the core's picture. */

import type { Derived } from "../../core/derivation";
import type { Drawing, Scene } from "../../core/protocol";
import { columnsOf, type Cell } from "../../model/puzzle";
import type { Point } from "./dragging";

export class Geometry {
  private constructor(
    private readonly rows: number,
    private readonly columns: number,
    private readonly margin: number,
    private readonly isFlipped: boolean,
  ) {}

  /** Nothing for a picture that cannot be pointed at. */
  static of(picture?: Derived<Scene, Drawing>): Geometry | undefined {
    if (picture?.value?.margin === undefined) return undefined;
    const { rows, margin } = picture.value;
    const { flipped, question } = picture.input.puzzle;
    return new Geometry(rows.length, columnsOf({ rows }), margin, flipped && question !== "walk");
  }

  /** Nothing off the board. */
  cellAt({ clientX, clientY }: Point): Cell | undefined {
    const box = (document.getElementById("board") as HTMLElement).getBoundingClientRect();
    const size = box.width / (this.columns + 2 * this.margin);
    const row = Math.floor((clientY - box.top) / size - this.margin);
    const column = Math.floor((clientX - box.left) / size - this.margin);
    const isInside = row >= 0 && row < this.rows && column >= 0 && column < this.columns;
    return isInside ? this.turned([row, column]) : undefined;
  }

  /** The cell so far down and to the right on the screen, or the nearest to it. */
  stepFrom(cell: Cell, [down, right]: Cell = [0, 0]): Cell {
    const [row, column] = this.turned(cell);
    const clamp = (value: number, count: number): number => Math.max(0, Math.min(value, count - 1));
    return this.turned([clamp(row + down, this.rows), clamp(column + right, this.columns)]);
  }

  styleOf(cell: Cell): Record<string, string> {
    const [row, column] = this.turned(cell);
    const width = 100 / (this.columns + 2 * this.margin);
    const height = 100 / (this.rows + 2 * this.margin);
    return {
      left: `${(column + this.margin) * width}%`,
      top: `${(row + this.margin) * height}%`,
      width: `${width}%`,
      height: `${height}%`,
    };
  }

  private turned([row, column]: Cell): Cell {
    return this.isFlipped ? [this.rows - 1 - row, this.columns - 1 - column] : [row, column];
  }
}
