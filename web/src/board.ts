/** The core's picture of the board, with a cursor for mouse, touch and keyboard. */

import { element, parseSvg } from "./dom";
import { eraser, type Tool } from "./edits";
import { columnsOf, squareName, type Puzzle } from "./puzzle";
import { describeSymbol, symbolForKey } from "./tools";

const arrows: Record<string, [number, number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

export class Board {
  /** The picture on show. */
  svg = "";
  private readonly frame = element("board");
  private margin?: number;
  private row = 0;
  private column = 0;

  /** `onUse` gets no tool when the chosen one is meant. */
  constructor(
    private readonly puzzle: () => Puzzle,
    private readonly onUse: (row: number, column: number, tool?: Tool) => void,
  ) {
    this.frame.onclick = (event) => this.click(event);
    this.frame.onkeydown = (event) => this.press(event);
    this.frame.onfocus = () => this.moveCursor(0, 0);
  }

  /** Without a margin the board cannot be edited. */
  setMargin(margin?: number): void {
    this.margin = margin;
    this.moveCursor(0, 0);
  }

  show(svg: string): void {
    this.svg = svg;
    const picture = parseSvg(svg);
    const aspect = Number(picture.getAttribute("width")) / Number(picture.getAttribute("height"));
    this.frame.style.setProperty("--aspect", String(aspect));
    element("picture").replaceChildren(picture);
    this.setStale(false);
  }

  /** Dims a picture that no longer matches the text. */
  setStale(stale: boolean): void {
    this.frame.classList.toggle("stale", stale);
  }

  private click(event: MouseEvent): void {
    if (this.margin === undefined) return;
    const puzzle = this.puzzle();
    const box = this.frame.getBoundingClientRect();
    const cell = box.width / (columnsOf(puzzle) + 2 * this.margin);
    const row = Math.floor((event.clientY - box.top) / cell - this.margin);
    const column = Math.floor((event.clientX - box.left) / cell - this.margin);
    if (puzzle.rows[row]?.[column] === undefined) return;
    this.moveCursor(row - this.row, column - this.column);
    this.onUse(row, column);
  }

  private press(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey || this.margin === undefined) return;
    const step = arrows[event.key];
    const isErase = event.key === "Delete" || event.key === "Backspace";
    const tool = isErase ? eraser : symbolForKey(this.puzzle().question, event.key);
    if (step) this.moveCursor(...step);
    else if (tool || event.key === "Enter" || event.key === " ")
      this.onUse(this.row, this.column, tool);
    else return;
    event.preventDefault();
  }

  private moveCursor(down: number, right: number): void {
    const puzzle = this.puzzle();
    const margin = this.margin ?? 0;
    this.row = Math.max(0, Math.min(this.row + down, puzzle.rows.length - 1));
    this.column = Math.max(0, Math.min(this.column + right, columnsOf(puzzle) - 1));
    const width = 100 / (columnsOf(puzzle) + 2 * margin);
    const height = 100 / (puzzle.rows.length + 2 * margin);
    Object.assign(element("cursor").style, {
      left: `${(this.column + margin) * width}%`,
      top: `${(this.row + margin) * height}%`,
      width: `${width}%`,
      height: `${height}%`,
    });
    const name = squareName(puzzle, this.row, this.column);
    const symbol = describeSymbol(puzzle.question, puzzle.rows[this.row]?.[this.column] ?? eraser);
    element("square").textContent =
      `${name}: ${symbol}${puzzle.targets.includes(name) ? ", target" : ""}`;
  }
}
