/** The palette under the board. */

import { button, element, fillGroup, parseSvg } from "./dom";
import { eraser, marks, type Tool } from "./edits";
import type { Puzzle, Question } from "./puzzle";

const art = import.meta.glob<string>("../../third_party/mdi/*.svg", {
  query: "?raw",
  import: "default",
  eager: true,
});
const roles: Record<string, string> = {
  K: "king",
  Q: "queen",
  R: "rook",
  B: "bishop",
  N: "knight",
  P: "pawn",
};
const walkSymbols: Record<string, string> = { K: "Start", Q: "Goal", "#": "Wall" };

function colourOf(symbol: string): string {
  return symbol === symbol.toUpperCase() ? "White" : "Black";
}

export function describeSymbol(question: Question, symbol: string): string {
  if (symbol === eraser) return "Empty";
  if (question === "walk") return walkSymbols[symbol] ?? symbol;
  return `${colourOf(symbol)} ${roles[symbol.toUpperCase()]}`;
}

/** As in FEN, capitals are White's. */
export function symbolForKey(question: Question, key: string): Tool | undefined {
  if (question === "walk") return /^[a-z0-9#.]$/i.test(key) ? key.toUpperCase() : undefined;
  if (question === "tour" && key === "*") return "target";
  return /^[kqrbnp.]$/i.test(key) ? key : undefined;
}

function toolsFor(puzzle: Puzzle): Tool[] {
  if (puzzle.question === "walk") {
    const kinds = (puzzle.tolls.toUpperCase().match(/\w(?=\s*[=:])/g) ?? []).sort();
    return [...new Set([..."#KQ", ...kinds, eraser])];
  }
  return [...(puzzle.question === "tour" ? Object.keys(marks) : []), ..."KQRBNPkqrbnp", eraser];
}

export class Tools {
  chosen: Tool = "";
  private question?: Question;

  show(puzzle: Puzzle): void {
    const tools = toolsFor(puzzle);
    const isNewQuestion = this.question !== puzzle.question;
    this.question = puzzle.question;
    if (isNewQuestion || !tools.includes(this.chosen))
      this.chosen = puzzle.question === "mate" ? "Q" : (tools[0] ?? eraser);
    fillGroup(
      element("tools"),
      "",
      tools.map((tool) => this.buttonFor(puzzle, tool)),
    );
  }

  private buttonFor(puzzle: Puzzle, tool: Tool): HTMLButtonElement {
    const names: Record<string, string> = { ...marks, [eraser]: "Erase" };
    const name = names[tool] ?? describeSymbol(puzzle.question, tool);
    const made = button(name, tool === this.chosen, () => {
      this.chosen = tool;
      this.show(puzzle);
    });
    const svg =
      puzzle.question !== "walk" &&
      art[`../../third_party/mdi/chess-${roles[tool.toUpperCase()]}.svg`];
    if (svg) {
      const icon = parseSvg(svg);
      icon.removeAttribute("id");
      icon.classList.add(colourOf(tool).toLowerCase());
      made.replaceChildren(icon);
      made.ariaLabel = made.title = name;
    }
    return made;
  }
}
