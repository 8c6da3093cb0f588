/** Solve, and all that came of it. */

import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { isDiagram, isUnsound, type Search } from "../../answers/search";
import { usePage } from "../../page";
import { Button, Card } from "../controls";
import { isFit } from "../editor/fields";
import { Follower } from "./follower";
import { Line, Stepper } from "./lines";
import { PlayText } from "./play-text";
import { Repairs } from "./repairs";

function Clock({ search }: { search: Search }): VNode {
  const seconds = search.seconds.value;
  const digits = search.status.value === "running" || seconds >= 1 ? 1 : 2;
  return <span id="clock">{seconds.toFixed(digits)} s</span>;
}

function namesParts(search: Search): boolean {
  return search.parts.value.length > 1 || !search.parts.value.every(isDiagram);
}

function reportOf(search: Search): string {
  const reports = search.parts.value.map(({ name, answer }, index) => {
    const start = `${search.headlineOf(index).verdict}: ${search.summaryOf(index)}`;
    return [namesParts(search) && name, start, answer?.play.trimEnd()].filter(Boolean).join("\n");
  });
  return `${reports.join("\n\n")}\n`;
}

function Themes({ themes }: { themes: [name: string, moves: string][] }): VNode {
  return (
    <details class="themes">
      <summary>Themes: {themes.map(([name]) => name).join(", ")}</summary>
      {themes.map(([name, moves]) => (
        <p key={name}>
          <b>{name}</b> {moves}
        </p>
      ))}
    </details>
  );
}

function Part({ search, index }: { search: Search; index: number }): VNode {
  const { work, viewing } = usePage();
  const { name, answer } = search.parts.value[index] ?? {};
  const { verdict, tone } = search.headlineOf(index);
  const isChosen = viewing.part.value === index;
  return (
    <div class="part">
      {namesParts(search) && (
        <div class="row wrap">
          <Button
            title="Show it on the board"
            isOff={!answer}
            aria-pressed={isChosen}
            onClick={() => viewing.choosePart(index)}
          >
            {name}
          </Button>
          <b class={tone}>{verdict}</b>
        </div>
      )}
      <p class="summary" id={index === 0 ? "summary" : undefined}>
        {search.summaryOf(index)}
      </p>
      {answer?.play && <PlayText part={index} answer={answer} />}
      {!!answer?.themes?.length && <Themes themes={answer.themes} />}
      {answer && isChosen && (work.tab.value !== "mate" || !answer.isWhole) && <Line />}
    </div>
  );
}

function Outcome({ search }: { search: Search }): VNode {
  const { notices } = usePage();
  const { verdict, tone } = search.headline.value;
  const parts = search.parts.value;
  const flawed = parts.filter(({ answer }) => isUnsound(answer));
  return (
    <>
      <div class="row baseline">
        <p id="verdict" class={`grow ${tone}`}>
          {verdict}
        </p>
        <Clock search={search} />
        {search.status.value === "running" && (
          <Button onClick={() => search.cancel()}>Cancel</Button>
        )}
      </div>
      {parts.length > 1 && flawed.length > 0 && (
        <p id="unsound" class="bad summary">
          {flawed.map(({ name, answer }) => `${answer?.verdict}: ${name}.`).join(" ")}
        </p>
      )}
      {parts.map((_, index) => (
        <Part key={index} search={search} index={index} />
      ))}
      {flawed.length > 0 && search.puzzle.question === "problem" && <Repairs search={search} />}
      {search.lacksPlay && (
        <p class="note">The solution was too long to store. Solve gives it again.</p>
      )}
      {parts.some(({ answer }) => answer?.play) && (
        <div class="row">
          <Button onClick={() => notices.copy(reportOf(search), "The solution")}>
            Copy solution
          </Button>
        </div>
      )}
    </>
  );
}

/** Where the form is below the answer, the page scrolls so that the control in use keeps still. */
function keepFormStill(): () => void {
  const [answer, side] = ["answer", "side"].map((id) => document.getElementById(id)) as [
    HTMLElement,
    HTMLElement,
  ];
  const control = new AbortController();
  let isInUse = false;
  let place = side.offsetTop;
  for (const type of ["pointerdown", "focusin"])
    addEventListener(
      type,
      ({ target }) => ([isInUse, place] = [side.contains(target as Node), side.offsetTop]),
      { signal: control.signal },
    );
  const observer = new ResizeObserver(() => {
    if (isInUse) scrollBy(0, side.offsetTop - place);
    place = side.offsetTop;
  });
  observer.observe(answer);
  return () => (control.abort(), observer.disconnect());
}

export function AnswerCard(): VNode {
  const page = usePage();
  const { searches, editor, viewing } = page;
  const search = searches.current.value;
  const [fault] = Object.values(editor.faults.value);
  useEffect(keepFormStill, []);

  async function solve(): Promise<void> {
    if (!(await isFit(page))) return;
    searches.solve();
    document.getElementById("solving")?.scrollIntoView({ block: "nearest" });
  }

  return (
    <Card id="answer" title="Answer">
      <div id="solving" class="row">
        <Button id="solve" class="primary" onClick={solve}>
          Solve
        </Button>
        <span class="grow" />
        <Button isOff={viewing.step.value === undefined} onClick={() => viewing.goTo()}>
          Overview
        </Button>
        <Stepper />
      </div>
      <p class="unseen" role="status">
        {search?.headline.value.verdict}
      </p>
      <div id="outcome" role="group" aria-label="Outcome">
        {search && !fault ? (
          <Outcome search={search} />
        ) : (
          <p id="summary" class="hint">
            {fault ? `Not ready to solve. ${fault}` : "Not solved yet."}
          </p>
        )}
      </div>
      <Follower />
    </Card>
  );
}
