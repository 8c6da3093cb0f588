/** The sets on this tab: choosing, naming, saving and deleting them. */

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { secondsEach } from "../../answers/sweep";
import { messageOf } from "../../core/derivation";
import { download } from "../../files/download";
import { setFileOf } from "../../files/set-file";
import { cleared } from "../../model/edits";
import { presentOf } from "../../model/history";
import { countOf, listName } from "../../model/words";
import { usePage } from "../../page";
import { Button, Card, CarefulButton, Select } from "../controls";
import { Typed } from "./fields";

function Saving(): VNode {
  const { work, core, notices } = usePage();
  const running = useSignal<AbortController>();
  const done = useSignal(0);
  useEffect(() => () => running.value?.abort(), []);
  const list = work.list.value;
  const { puzzles } = list;

  function tellOf(numbers: (number | string)[], what: string): void {
    if (numbers.length > 0) notices.complain(`${what}: number ${numbers.join(", ")}.`);
  }

  async function saveEpd(): Promise<void> {
    const inspections = await core.ask("inspectAll", { puzzles });
    download(listName(list), "epd", inspections.map(({ text }) => `${text}\n`).join(""));
    const isHalfTyped = (at: number): boolean =>
      Object.keys(inspections[at]?.faults ?? {}).some((control) => control !== "board");
    tellOf(
      puzzles.flatMap(({ unread }, at) => (unread !== null || isHalfTyped(at) ? [at + 1] : [])),
      "Only Save set keeps what is typed but cannot be read",
    );
  }

  async function savePgn(): Promise<void> {
    const { signal } = (running.value = new AbortController());
    const onNews = (news: { done: number }): number => (done.value = news.done);
    done.value = 0;
    try {
      const { text, leftOut } = await core.ask(
        "games",
        { puzzles },
        { signal, seconds: secondsEach, onNews },
      );
      if (text) download(listName(list), "pgn", text);
      tellOf(leftOut, "The file lacks what is illegal or unfinished");
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      running.value = undefined;
    }
  }

  const saving = (save: () => Promise<void>) => () =>
    save().catch((error) => notices.complain(messageOf(error)));
  return (
    <>
      <div class="row wrap">
        {work.tab.value !== "walk" && <Button onClick={saving(saveEpd)}>Save EPD</Button>}
        {work.tab.value === "mate" && (
          <Button isOff={!!running.value} onClick={saving(savePgn)}>
            Save PGN
          </Button>
        )}
        <Button
          title="A file for this page, with every setting"
          onClick={() => download(listName(list), "json", setFileOf(list))}
        >
          Save set
        </Button>
      </div>
      {running.value && (
        <div class="row">
          <p class="grow hint" role="status">
            Solving for the PGN: {done.value} done…
          </p>
          <Button onClick={() => running.value?.abort()}>Do not save</Button>
        </div>
      )}
    </>
  );
}

export function SetCard(): VNode {
  const { work, database } = usePage();
  const { id, tab } = work.set.value;
  const list = work.list.value;
  const options = work.setsOn(tab).map(({ id: other, history }) => {
    const present = presentOf(history);
    return [other, `${listName(present)} (${present.puzzles.length})`] as const;
  });
  return (
    <Card id="sets" title="Sets">
      <Select
        label="Set"
        value={id}
        options={options}
        onChange={(other) => work.show(tab, other)}
      />
      <Typed
        id="name"
        label="Name of the set"
        value={list.name}
        onType={(name, typing) => work.change({ ...list, name }, typing)}
      />
      {work.busySet.value === id && (
        <p class="note">Another window is working on this set. A change here goes into a copy.</p>
      )}
      {database.unsaved.value.length > 0 && (
        <p class="fault">Some work is not stored. Save it to a file before you leave the page.</p>
      )}
      <div class="row wrap">
        <Button onClick={() => work.open([cleared(work.puzzle.value)], "")}>New set</Button>
        <CarefulButton
          question={`“${listName(list)}” has ${countOf(list.puzzles.length, "puzzle")}. Undo cannot bring a set back.`}
          answer="Delete it"
          onConfirm={() => work.remove(id)}
        >
          Delete set
        </CarefulButton>
      </div>
      <Saving />
    </Card>
  );
}
