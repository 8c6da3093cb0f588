/** The puzzles of the set on show, and their audit. */

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { secondsEach } from "../../answers/sweep";
import { tones, type Tone } from "../../core/protocol";
import { cleared } from "../../model/edits";
import { replaced } from "../../model/history";
import type { Puzzle } from "../../model/puzzle";
import { countOf, listName } from "../../model/words";
import { usePage } from "../../page";
import { Button, Card, Field, Select } from "../controls";

const rowsShown = 10;

const toneNames: Record<Tone, string> = {
  good: "sound",
  several: "with several solutions",
  plain: "solved, other keys not sought",
  undecided: "undecided",
  cooked: "cooked",
  bad: "faulty",
};

function Row({ puzzle, at }: { puzzle: Puzzle; at: number }): VNode {
  const { work, searches, audit } = usePage();
  // A search that starts elsewhere in the list is noticed through the audit's count.
  void audit.tones.value;
  const headline = searches.of(puzzle)?.headline.value;
  return (
    <li>
      <Button aria-current={at === work.list.value.at} onClick={() => work.goTo(at)}>
        <span class="number">{at + 1}</span>
        <span class="grow">{puzzle.title || "Untitled"}</span>
        <span class={headline?.tone}>{headline?.verdict}</span>
      </Button>
    </li>
  );
}

function Jump(): VNode {
  const { work } = usePage();
  const typed = useSignal("");
  const number = Number(typed.value);
  const isMissing = typed.value !== "" && !work.list.value.puzzles[number - 1];
  return (
    <div class="jump">
      <Field
        label="Go to number"
        isNumber
        value={typed.value}
        faultId={isMissing ? "fault-jump" : undefined}
        onType={(text) => work.goTo(Number((typed.value = text)) - 1)}
        onBlur={() => (typed.value = "")}
      />
      <p id="fault-jump" class="fault" role="alert">
        {isMissing && `They are numbered 1 to ${work.list.value.puzzles.length}.`}
      </p>
    </div>
  );
}

function Auditing(): VNode {
  const { work, audit } = usePage();
  const isRunning = audit.isRunning.value;
  const found = audit.tones.value;
  const counts = tones.flatMap((tone) => {
    const count = found.filter((one) => one === tone).length;
    return count > 0 ? [`${count} ${toneNames[tone]}`] : [];
  });
  const done = found.filter(Boolean).length;
  const next = audit.nextToLookAt();
  return (
    <>
      <div class="row">
        <Button id="audit" isOff={isRunning} onClick={() => audit.start()}>
          Solve all
        </Button>
        <Button isOff={!isRunning} onClick={() => audit.stop()}>
          Stop
        </Button>
        <Button isOff={next === undefined} onClick={() => work.goTo(next ?? 0)}>
          Next flaw
        </Button>
        <progress class="grow" aria-label="Puzzles solved" max={found.length} value={done} />
      </div>
      <p id="tally" class="hint" role="status" aria-busy={isRunning}>
        {done > 0
          ? `${done} of ${found.length}: ${counts.join(", ")}.`
          : `Solve all gives each up to ${secondsEach} s.`}
      </p>
    </>
  );
}

/** The rows around the puzzle on show, or those that show the chosen theme. */
function Rows(): VNode {
  const { work, searches, audit } = usePage();
  const list = work.list.value;
  const { puzzles, at } = list;
  const chosen = useSignal("");
  void audit.tones.value;
  const themes = puzzles.map((puzzle) => new Set(searches.of(puzzle)?.themes()));
  const showing = (theme: string): number[] =>
    themes.flatMap((own, place) => (!theme || own.has(theme) ? [place] : []));
  const names = [...new Set(themes.flatMap((own) => [...own]))].sort();
  const theme = names.includes(chosen.value) ? chosen.value : "";
  const places = showing(theme);
  const index = Math.max(places.indexOf(at), 0);
  const first = index - (index % rowsShown);
  const next = places[first + rowsShown];
  const gather = (): void =>
    work.open(
      places.map((place) => puzzles[place] as Puzzle),
      `${listName(list)}: ${theme}`,
    );
  return (
    <>
      {names.length > 0 && (
        <Select
          label="Theme"
          value={theme}
          options={[
            ["", "Any"],
            ...names.map((name) => [name, `${name} (${showing(name).length})`] as const),
          ]}
          onChange={(name) => (chosen.value = name)}
        />
      )}
      <ol class="rows">
        {places.slice(first, first + rowsShown).map((place, row) => (
          <Row key={row} puzzle={puzzles[place] as Puzzle} at={place} />
        ))}
      </ol>
      {theme && (
        <div class="row wrap">
          <Button onClick={gather}>Copy to a new set</Button>
          {places.length > rowsShown && (
            <Button onClick={() => work.goTo(next ?? places[0] ?? 0)}>More</Button>
          )}
        </div>
      )}
    </>
  );
}

export function ListCard(): VNode {
  const { work } = usePage();
  const list = work.list.value;
  const { notes, puzzles, at } = list;
  const add = (): void => {
    const puzzle = work.puzzle.value;
    work.change({ ...replaced(list, [puzzle, cleared(puzzle)]), at: at + 1 });
  };
  return (
    <Card id="list" title="List">
      <div class="row">
        <h2 class="grow">{countOf(puzzles.length, "puzzle")}</h2>
        <Button onClick={add}>Add</Button>
        <Button isOff={puzzles.length === 1} onClick={() => work.change(replaced(list, []))}>
          Remove
        </Button>
      </div>
      {notes.length > 0 && <p class="note">{notes.join(" ")}</p>}
      {puzzles.length > 1 && (
        <>
          <Auditing />
          {puzzles.length > rowsShown && <Jump />}
          <Rows />
        </>
      )}
    </Card>
  );
}
