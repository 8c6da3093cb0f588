/** Solves a puzzle, and steps through what was found. */

import type { Board } from "./board";
import { Core, type Move, type Posed, type Solution } from "./core";
import { button, element, fillGroup } from "./dom";

type Tone = "good" | "doubtful" | "bad" | "busy" | "";

function headline(posed: Posed, { record }: Solution): [string, Tone] {
  if (record.status === "undecided") return ["Undecided", "doubtful"];
  if (record.status === "none")
    return [posed.question === "mate" ? `No mate in ${posed.max}` : "No solution", "bad"];
  if (posed.question === "walk") return [`Toll ${record.toll}`, "good"];
  if (posed.question === "tour")
    return [record.moves === 1 ? "1 move" : `${record.moves} moves`, "good"];
  const mate = `Mate ${record.shortest ? "in" : "within"} ${record.moves}`;
  const keys = record.keys?.length ?? 0;
  return keys > 1 ? [`${mate}, cooked: ${keys} keys`, "doubtful"] : [mate, "good"];
}

function paired(ucis: string[] = [], sans: string[] = []): Move[] {
  return ucis.map((uci, index) => ({ uci, san: sans[index] ?? uci }));
}

export class Answer {
  private readonly solver = new Core();
  private solved?: { posed: Posed; solution: Solution };
  private line: Move[] = [];
  /** The moves played on the board; 0 for the overview. */
  private step = 0;
  /** Grows whenever the board is to show something else, so that a late reply is dropped. */
  private epoch = 0;

  constructor(
    private readonly viewer: Core,
    private readonly board: Board,
  ) {
    element("cancel").onclick = () => this.cancel();
    element("overview").onclick = () => this.goTo(0);
    element("back").onclick = () => this.goTo(this.step - 1);
    element("forward").onclick = () => this.goTo(this.step + 1);
    element("step").oninput = () => this.goTo(element<HTMLInputElement>("step").valueAsNumber);
  }

  clear(): void {
    this.solver.stop();
    this.solved = undefined;
    this.epoch++;
    this.say("", "", "");
    element("stepper").hidden = true;
    for (const id of ["keys", "line", "defences"]) element(id).replaceChildren();
  }

  async solve(posed: Posed): Promise<void> {
    this.clear();
    const solution = await this.search(posed);
    if (!solution) return;
    this.solved = { posed, solution };
    this.line = paired(solution.record.solution, solution.line);
    this.sayResult();
    await this.goTo(0);
  }

  private async search(request: Posed & { played?: string[] }): Promise<Solution | undefined> {
    this.solver.stop();
    this.say("Searching…", "busy", "");
    const unit = request.question === "walk" ? "a toll of" : "a length of";
    this.solver.onProgress = ({ lowerBound }) => {
      element("summary").textContent =
        `Proved so far: there is no solution below ${unit} ${lowerBound}.`;
    };
    const reply = await this.solver.ask("solve", request);
    if (reply.error === undefined) return reply;
    this.say("Not solved", "bad", reply.error);
    return undefined;
  }

  private cancel(): void {
    this.solver.stop();
    if (this.solved) this.sayResult();
    else this.say("Cancelled: undecided", "doubtful", element("summary").textContent ?? "");
  }

  private say(verdict: string, tone: Tone, summary: string): void {
    Object.assign(element("verdict"), { textContent: verdict, className: tone });
    element("summary").textContent = summary;
    const [shown, hidden] = tone === "busy" ? ["cancel", "solve"] : ["solve", "cancel"];
    const hadFocus = document.activeElement === element(hidden);
    element(hidden).hidden = true;
    element(shown).hidden = false;
    if (hadFocus) element(shown).focus();
  }

  private sayResult(): void {
    if (this.solved)
      this.say(...headline(this.solved.posed, this.solved.solution), this.solved.solution.summary);
  }

  private async goTo(wanted: number): Promise<void> {
    if (!this.solved) return;
    const { posed, solution } = this.solved;
    const path = solution.record.path;
    const last = path ? path.length - 1 : this.line.length;
    const step = (this.step = Math.max(0, Math.min(wanted, last)));
    const epoch = ++this.epoch;
    element("stepper").hidden = last === 0;
    Object.assign(element("step"), { max: last, value: step });
    this.showMoves(posed, solution);
    const played = this.line.slice(0, step).map((move) => move.uci);
    const svg =
      step === 0
        ? solution.svg
        : (await this.viewer.ask("view", { ...posed, played, path: path?.slice(0, step + 1) })).svg;
    if (epoch !== this.epoch) return;
    if (svg) this.board.show(svg);
    if (posed.question === "mate" && last > 0) await this.showDefences(posed, epoch);
  }

  private showMoves(posed: Posed, solution: Solution): void {
    const keys = paired(solution.record.keys, solution.keys).map((key) =>
      button(key.san, key.uci === this.line[0]?.uci, () => {
        this.line =
          key.uci === solution.record.solution?.[0]
            ? paired(solution.record.solution, solution.line)
            : [key];
        void this.goTo(1);
      }),
    );
    fillGroup(element("keys"), keys.length > 1 ? "Keys" : "Key", keys);
    const number = (ply: number): string =>
      posed.question === "tour" ? `${ply + 1}.` : `${(ply >> 1) + 1}${ply % 2 ? "…" : "."}`;
    const moves = this.line.map((move, ply) =>
      button(number(ply) + move.san, ply + 1 === this.step, () => this.goTo(ply + 1)),
    );
    fillGroup(element("line"), "Line", moves);
  }

  /** The defences to the last attacker's move on the board, or in the overview to the key. */
  private async showDefences(posed: Posed, epoch: number): Promise<void> {
    const attack = this.line.slice(0, Math.max(1, this.step - 1 + (this.step % 2)));
    const { moves = [] } = await this.viewer.ask("view", {
      ...posed,
      played: attack.map((move) => move.uci),
    });
    if (epoch !== this.epoch) return;
    const chosen = this.line[attack.length]?.uci;
    const buttons = moves.map((defence) =>
      button(defence.san, defence.uci === chosen, () => this.defend(posed, [...attack, defence])),
    );
    fillGroup(element("defences"), `Defences to ${attack.at(-1)?.san}`, buttons);
  }

  private async defend(posed: Posed, moves: Move[]): Promise<void> {
    const max = (this.solved?.solution.record.moves ?? 0) - moves.length / 2;
    const rest = await this.search({ ...posed, max, played: moves.map((move) => move.uci) });
    if (!rest) return;
    this.line = [...moves, ...paired(rest.record.solution, rest.line)];
    this.sayResult();
    await this.goTo(moves.length + 1);
  }
}
