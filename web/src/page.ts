/** Keeps the board, the form, the text and the address showing one puzzle. */

import { Answer } from "./answer";
import { Board } from "./board";
import { Core } from "./core";
import { element } from "./dom";
import { useTool } from "./edits";
import { Form } from "./form";
import { fromHash, toHash } from "./link";
import { example, formatOf, pose, questions, toText, type Puzzle, type Question } from "./puzzle";
import { Tools } from "./tools";

const tasks = {
  mate: "The shortest forced mate, and every first move that achieves it.",
  walk: "Lead a king to a queen for the least toll. Each kind of cell is paid once.",
  tour: "The fewest white moves that do every target.",
};

export class Page {
  puzzle = example("mate");
  readonly board = new Board(
    () => this.puzzle,
    (row, column, tool) => this.edit(useTool(this.puzzle, tool ?? this.tools.chosen, row, column)),
  );
  private readonly viewer = new Core();
  private readonly answer = new Answer(this.viewer, this.board);
  private readonly tools = new Tools();
  private readonly form = new Form(
    () => this.puzzle,
    (changed) => this.edit(changed),
  );
  private readonly text = element<HTMLTextAreaElement>("text");
  /** What each question last showed. */
  private readonly visited = new Map<Question, Puzzle>();
  /** The latest change. It gives whether the puzzle can be solved. */
  private settled = Promise.resolve(false);
  /** Grows with each change, so that a late reply is dropped. */
  private epoch = 0;

  /** Shows a puzzle that was made on the page. */
  edit(puzzle: Puzzle): void {
    this.epoch++;
    this.text.value = toText(puzzle);
    element("records").hidden = true;
    this.settled = this.show(puzzle);
  }

  /** Shows puzzle number `index` of the text field. With `anyQuestion`, the text decides the question. */
  readText(index = 0, anyQuestion = false): void {
    const others = anyQuestion
      ? questions.filter((question) => question !== this.puzzle.question)
      : [];
    const bases = [
      this.puzzle,
      ...others.map((question) => this.visited.get(question) ?? example(question)),
    ];
    this.settled = this.read(bases, index);
  }

  switchTo(question: Question): void {
    const visited = this.visited.get(question);
    this.edit(visited ?? example(question));
    if (!visited) void this.solve();
  }

  followLink(hash: string): void {
    element("notice").textContent = "";
    try {
      if (hash.length <= 1) return this.switchTo("mate");
      const { puzzle, text } = fromHash(hash);
      this.puzzle = puzzle;
      this.showControls();
      this.text.value = text;
      this.settled = this.read([puzzle], 0, formatOf(puzzle.question));
    } catch (error) {
      this.switchTo("mate");
      element("notice").textContent = `${(error as Error).message}.`;
    }
  }

  async solve(): Promise<void> {
    const settled = this.settled;
    const isSound = await settled;
    if (settled !== this.settled) return;
    if (isSound) await this.answer.solve(pose(this.puzzle));
    else element("error").scrollIntoView({ block: "nearest" });
  }

  showError(error = ""): void {
    element("error").textContent = error && `${error}.`;
    this.text.ariaInvalid = String(error !== "");
  }

  /** Takes the first of `bases` whose question can read the text. */
  private async read(bases: Puzzle[], index: number, format?: string): Promise<boolean> {
    const epoch = ++this.epoch;
    this.answer.clear();
    const text = this.text.value;
    const readings = await Promise.all(
      bases.map(({ question }) => this.viewer.ask("read", { question, text, index, format })),
    );
    if (epoch !== this.epoch) return false;
    const chosen = Math.max(
      0,
      readings.findIndex((reading) => reading.fields),
    );
    const { fields, error, count = 1 } = readings[chosen] ?? {};
    element("records").hidden = count <= 1;
    element("record-count").textContent = `of ${count}`;
    Object.assign(element("record"), { max: count, value: index + 1 });
    const base = bases[chosen] ?? this.puzzle;
    // A grid has no title of its own.
    if (fields)
      return this.show({
        ...base,
        ...fields,
        ...(base.question === "walk" && { title: base.title }),
      });
    this.showError(error);
    this.board.setStale(true);
    return false;
  }

  private showControls(): void {
    const { question, title } = this.puzzle;
    this.form.show(this.puzzle);
    this.tools.show(this.puzzle);
    element("heading").textContent = title || "Untitled";
    document.title = title ? `${title} – Mansuba` : "Mansuba";
    for (const tab of document.querySelectorAll<HTMLElement>("[data-question]"))
      tab.ariaPressed = String(tab.dataset.question === question);
  }

  private async show(puzzle: Puzzle): Promise<boolean> {
    const epoch = this.epoch;
    this.puzzle = puzzle;
    this.visited.set(puzzle.question, puzzle);
    this.answer.clear();
    this.showControls();
    const view = await this.viewer.ask("view", pose(puzzle));
    if (epoch !== this.epoch) return false;
    history.replaceState(null, "", toHash(puzzle));
    if (view.svg) this.board.show(view.svg);
    this.board.setStale(!view.svg);
    this.board.setMargin(view.margin);
    element("task").textContent = view.task ?? tasks[puzzle.question];
    element("warning").textContent = view.warnings?.join("; ") ?? "";
    this.showError(view.error ?? view.fault);
    return !view.error && !view.fault;
  }
}
