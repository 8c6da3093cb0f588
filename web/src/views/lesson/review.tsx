/** Says what a play link or a worksheet will hold, before it is made. */

import { useComputed, useSignal, type ReadonlySignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { Linked } from "../../keeping/link";
import type { Puzzle } from "../../model/puzzle";
import { countOf } from "../../model/words";
import { usePage } from "../../page";
import { Checkup, type Finding } from "../../play/checkup";
import { Button, Check } from "../controls";

export interface HandoutProps {
  set: Linked;
  onClose(): void;
}

const mostNamed = 200;

interface Review {
  /** Those that go to the pupils. There are none until all have been looked at. */
  puzzles: ReadonlySignal<Puzzle[] | undefined>;
  omitted: Linked["omitted"];
  review: VNode;
}

export function useReview({ set, onClose }: HandoutProps, what: string): Review {
  const { work, searches, audit } = usePage();
  const checkup = useMemo(() => new Checkup(set.puzzles, searches), []);
  const dropsFlawed = useSignal(false);
  useEffect(() => () => (checkup.sweep.stop(), void audit.outdated.value++), []);
  const isKept = ({ solved, flaw }: Finding): boolean =>
    solved.includes(true) && !(flaw && dropsFlawed.value);
  const kept = useComputed(() => checkup.findings.value?.filter(isKept));
  const puzzles = useComputed(() => kept.value?.map(({ puzzle }) => puzzle));
  const flawed = checkup.findings.value?.filter(({ flaw }) => flaw) ?? [];
  const parts = kept.value?.flatMap(({ solved }) => solved);
  const tasks = parts?.filter(Boolean).length;
  const omitted = parts?.flatMap((isSolved, index) => (isSolved ? [] : [index]));

  function row(finding: Finding, index: number): VNode {
    const at = work.list.value.puzzles.indexOf(finding.puzzle);
    return (
      <li key={index} class="row top">
        <p class="grow">
          <b>
            {at + 1}. {finding.puzzle.title || "Untitled"}
            {isKept(finding) ? "" : ", left out"}:
          </b>{" "}
          {finding.flaw}
        </p>
        <Button aria-label={`Show number ${at + 1}`} onClick={() => (onClose(), work.goTo(at))}>
          Show
        </Button>
      </li>
    );
  }

  const review = (
    <div id="review">
      <p id="holds" role="status">
        {tasks === undefined
          ? `Checking: ${checkup.sweep.done.value} of ${set.puzzles.length}…`
          : `${what} holds ${countOf(tasks, "puzzle")}.${flawed.length > 0 ? ` Look at ${flawed.length === 1 ? "this" : `these ${flawed.length}`} first:` : ""}`}
      </p>
      {flawed.length > 0 && <ul id="flaws">{flawed.slice(0, mostNamed).map(row)}</ul>}
      {flawed.some(({ solved }) => solved.includes(true)) && (
        <Check checked={dropsFlawed.value} onChange={(checked) => (dropsFlawed.value = checked)}>
          Leave them all out
        </Check>
      )}
    </div>
  );
  return { puzzles, omitted, review };
}
