/** The fields for a puzzle's rules. Each is named after its place in `Puzzle`. */

import { element } from "./dom";
import { resized } from "./edits";
import { columnsOf, type Puzzle } from "./puzzle";

const textLabels = {
  mate: "FEN, EPD, PGN or a Petrick file",
  walk: "Grid or JocDeSah file: K start, Q goal, # wall",
  tour: "FEN, EPD or a Traveling Queen file",
};

export class Form {
  private readonly form = element<HTMLFormElement>("rules");

  constructor(puzzle: () => Puzzle, onChange: (changed: Puzzle) => void) {
    this.form.onsubmit = (event) => event.preventDefault();
    // A size is applied once it is complete, since the 1 on the way to 12 would cut the board.
    const isSize = (input: HTMLInputElement): boolean =>
      input.name === "columns" || input.name === "rows";
    const apply = (event: Event): void => {
      const input = event.target as HTMLInputElement;
      if (isSize(input) !== (event.type === "change") || !input.reportValidity()) return;
      const now = puzzle();
      if (input.name === "columns")
        return onChange(resized(now, input.valueAsNumber, now.rows.length));
      if (input.name === "rows") return onChange(resized(now, columnsOf(now), input.valueAsNumber));
      const value =
        input.type === "checkbox"
          ? input.checked
          : input.type === "number"
            ? input.valueAsNumber
            : input.value;
      onChange({ ...now, [input.name]: value });
    };
    this.form.oninput = this.form.onchange = apply;
  }

  show(puzzle: Puzzle): void {
    for (const part of this.form.querySelectorAll<HTMLElement>("[data-for]"))
      part.hidden = !part.dataset.for?.includes(puzzle.question);
    const values: Record<string, unknown> = {
      ...puzzle,
      columns: columnsOf(puzzle),
      rows: puzzle.rows.length,
    };
    for (const input of this.form.querySelectorAll<HTMLInputElement>("[name]")) {
      if (input.type === "checkbox") input.checked = Boolean(values[input.name]);
      else if (input.value !== String(values[input.name])) input.value = String(values[input.name]);
      if (input.name === "columns" || input.name === "rows")
        input.max = puzzle.question === "walk" ? "1000" : "26";
    }
    element("text-label").textContent = textLabels[puzzle.question];
  }
}
