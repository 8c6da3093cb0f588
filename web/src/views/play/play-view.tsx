/** The page as a pupil sees it: no editor, and no answers. */

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { messageOf } from "../../core/derivation";
import type { Linked } from "../../keeping/link";
import { usePage } from "../../page";
import { Play } from "../../play/play";
import { stateName } from "../../play/record";
import { Button, Card, Field } from "../controls";
import { RoundView } from "./round-view";

function Rounds({ play }: { play: Play }): VNode {
  return (
    <Card id="list" title="Puzzles">
      <ol>
        {play.attempts.value.map((attempt, at) => (
          <li key={at}>
            <Button aria-current={at === play.at.value} onClick={() => play.goTo(at)}>
              <span class="number">{at + 1}</span>
              <span class="grow">
                {/* A title may give the answer away. */}
                {(attempt.state !== "open" && play.tasks[at]?.puzzle.title) || `Puzzle ${at + 1}`}
              </span>
              <span class={attempt.state === "solved" ? "good" : "hint"}>{stateName(attempt)}</span>
            </Button>
          </li>
        ))}
      </ol>
    </Card>
  );
}

function Result({ play }: { play: Play }): VNode {
  const { notices } = usePage();
  const isFinished = play.attempts.value.every(({ state }) => state !== "open");
  return (
    <Card id="report" title="Result">
      <h2>{isFinished ? "Finished" : "Result so far"}</h2>
      <Field label="Your name" value={play.record.value.pupil} onType={(name) => play.sign(name)} />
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
        <Button isOff={!isFinished} onClick={() => play.startOver()}>
          Start over
        </Button>
      </div>
    </Card>
  );
}

export function PlayView({ linked }: { linked: Linked }): VNode {
  const { core, shelf, notices, address } = usePage();
  const play = useSignal<Play>();
  useEffect(() => {
    document.title = `${linked.name || "Play"} – Mansuba`;
    scrollTo(0, 0);
    const opened = Play.open(linked, core, shelf).then(
      (ready) => (play.value = ready),
      (error) => notices.complain(messageOf(error)),
    );
    return () => void opened.then((ready) => ready?.stop());
  }, [linked]);
  return (
    <>
      <header class="playing">
        <h1>{linked.name || "Mansuba"}</h1>
        <Button onClick={() => address.stopPlaying()}>Leave</Button>
      </header>
      <main>
        {play.value && (
          <>
            <RoundView play={play.value} />
            <div id="side">
              {play.value.tasks.length > 1 && <Rounds play={play.value} />}
              <Result play={play.value} />
            </div>
          </>
        )}
      </main>
    </>
  );
}
