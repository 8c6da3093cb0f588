/** The page as a pupil sees it: no editor, and no answers. */

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { messageOf } from "../../core/derivation";
import type { Linked } from "../../keeping/link";
import { usePage } from "../../page";
import { lessonOf, Play, type Lesson } from "../../play/play";
import { Pupils } from "../../play/pupils";
import { stateName } from "../../play/record";
import { Button, Card } from "../controls";
import { RoundView } from "./round-view";
import { SignIn } from "./sign-in";

interface Sitting {
  lesson: Lesson;
  pupils: Pupils;
}

function Rounds({ play }: { play: Play }): VNode {
  return (
    <Card id="list" title="Puzzles">
      <ol class="rows">
        {play.attempts.value.map((attempt, at) => (
          <li key={at}>
            <Button aria-current={at === play.at.value} onClick={() => play.goTo(at)}>
              <span class="number">{at + 1}</span>
              <span class="grow">
                {/* A title may give the answer away. */}
                {(attempt.state !== "open" && play.lesson.tasks[at]?.puzzle.title) ||
                  `Puzzle ${at + 1}`}
              </span>
              <span class={attempt.state === "solved" ? "good" : "hint"}>{stateName(attempt)}</span>
            </Button>
          </li>
        ))}
      </ol>
    </Card>
  );
}

function Result({ play, pupils }: { play: Play; pupils: Pupils }): VNode {
  const { notices, database } = usePage();
  const isFinished = play.attempts.value.every(({ state }) => state !== "open");
  return (
    <Card id="report" title="Result">
      <h2>{isFinished ? "Finished" : "Result so far"}</h2>
      {database.unsaved.value.length > 0 && (
        <p class="fault">This is not saved. Copy it before you leave the page.</p>
      )}
      <pre id="result" tabIndex={0}>
        {play.result.value}
      </pre>
      <div class="row wrap">
        <Button
          class={isFinished ? "primary" : ""}
          onClick={() => notices.copy(play.result.value, "The result")}
        >
          Copy for the teacher
        </Button>
        <Button isOff={!isFinished} onClick={() => pupils.startOver(play.record.value)}>
          Start over
        </Button>
      </div>
    </Card>
  );
}

function Playing({
  lesson,
  pupils,
  id,
  isTrial,
}: Sitting & { id: string; isTrial: boolean }): VNode {
  const { core } = usePage();
  const play = useMemo(() => new Play(lesson, pupils, id, core), []);
  useEffect(() => () => play.stop(), []);
  return (
    <>
      <div id="pupil" class="row">
        <p class="grow hint">
          {isTrial
            ? "This is your own trial. It is not recorded."
            : `Playing: ${play.record.value.pupil || "no name"}`}
        </p>
        {!isTrial && <Button onClick={() => pupils.choose()}>Change pupil</Button>}
      </div>
      <RoundView play={play} />
      <div id="side">
        {lesson.tasks.length > 1 && <Rounds play={play} />}
        <Result play={play} pupils={pupils} />
      </div>
    </>
  );
}

export function PlayView({ linked, isTrial }: { linked: Linked; isTrial: boolean }): VNode {
  const { core, database, notices, address } = usePage();
  const sitting = useSignal<Sitting>();
  useEffect(() => {
    document.title = `${linked.name || "Play"} – Mansuba`;
    scrollTo(0, 0);
    async function open(): Promise<Pupils> {
      const lesson = await lessonOf(linked, core);
      const pupils = new Pupils(lesson.checksum, isTrial ? undefined : database);
      await pupils.open();
      sitting.value = { lesson, pupils };
      return pupils;
    }
    const opened = open().catch((error) => notices.complain(messageOf(error)));
    return () => void opened.then((pupils) => pupils?.stop());
  }, [linked]);
  const id = sitting.value?.pupils.playing.value;
  return (
    <>
      <header class="playing">
        <h1>{linked.name || "Mansuba"}</h1>
        <Button onClick={() => address.stopPlaying()}>Leave</Button>
      </header>
      <main>
        {sitting.value &&
          (id ? (
            <Playing key={id} {...sitting.value} id={id} isTrial={isTrial} />
          ) : (
            <SignIn {...sitting.value} />
          ))}
      </main>
    </>
  );
}
