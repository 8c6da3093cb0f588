/** Solve, and what came of it. The card's height is fixed, so that the form under it keeps still. */

import type { VNode } from "preact";
import type { Search } from "../../answers/search";
import { usePage } from "../../page";
import { Button, Card } from "../controls";
import { isFit } from "./fields";
import { AnswerLines, Parts, Stepper } from "./lines";

function Clock({ search }: { search: Search }): VNode {
  const seconds = search.seconds.value;
  const digits = search.status.value === "running" || seconds >= 1 ? 1 : 2;
  return <span id="clock">{seconds.toFixed(digits)} s</span>;
}

function Outcome({ search }: { search: Search }): VNode {
  const { viewing } = usePage();
  const answers = search.answers.value;
  const answer = answers[viewing.part.value];
  const { verdict, tone } = search.headline.value;
  const isCancelled = search.status.value === "cancelled";
  const summary = [answer?.heading && `${answer.heading}:`, answer?.summary, search.remark.value];
  return (
    <>
      <div class="row baseline">
        <p id="verdict" class={`grow ${tone}`}>
          {isCancelled ? `${verdict}: undecided` : verdict}
        </p>
        <Clock search={search} />
      </div>
      {answer?.heading && <Parts answers={answers} />}
      <p id="summary">{summary.filter(Boolean).join(" ")}</p>
      {answer && <AnswerLines answer={answer} />}
    </>
  );
}

export function AnswerCard(): VNode {
  const page = usePage();
  const search = page.searches.current.value;
  const isRunning = search?.status.value === "running";
  const [fault] = Object.values(page.editor.faults.value);

  async function solve(): Promise<void> {
    if (!(await isFit(page))) return;
    page.searches.solve();
    document.getElementById("answer")?.scrollIntoView({ block: "nearest" });
  }

  return (
    <Card id="answer" title="Answer">
      <div class="row">
        <Button id="solve" class="primary" onClick={isRunning ? () => search.cancel() : solve}>
          {isRunning ? "Cancel" : "Solve"}
        </Button>
        <span class="grow" />
        <Stepper />
      </div>
      <p class="unseen" role="status">
        {search?.headline.value.verdict}
      </p>
      <div id="outcome" role="group" aria-label="Outcome" tabIndex={0}>
        {search && !fault ? (
          <Outcome search={search} />
        ) : (
          <p id="summary" class="hint">
            {fault ? `Not ready to solve. ${fault}` : "Not solved yet."}
          </p>
        )}
      </div>
    </Card>
  );
}
