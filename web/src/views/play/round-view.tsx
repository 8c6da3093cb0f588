/** The board on which a pupil plays, and the page's answers. */

import { useComputed, useSignal } from "@preact/signals";
import type { VNode } from "preact";
import type { Move } from "../../core/protocol";
import { roleName } from "../../model/words";
import { usePage } from "../../page";
import type { Play } from "../../play/play";
import type { Feedback, Round } from "../../play/round";
import { Board } from "../board/board";
import { Button, CarefulButton } from "../controls";
import { playHands } from "./hands";

const endings: Record<string, Feedback> = {
  solved: { text: "Solved. Well done!", tone: "good" },
  shown: { text: "This is a solution. Step through it with the arrows.", tone: "plain" },
  unsolvable: { text: "This puzzle does not count.", tone: "plain" },
};

function Promotion({ moves, onChoose }: { moves: Move[]; onChoose(move: Move): void }): VNode {
  return (
    <div class="row toolbar" role="group" aria-label="Promote to">
      {[..."QRBN"]
        .flatMap((role) => moves.filter((move) => move[4] === role))
        .map((move) => (
          <Button key={move[4]} onClick={() => onChoose(move)}>
            <span class="capital">{roleName(move[4] ?? "")}</span>
          </Button>
        ))}
    </div>
  );
}

function Help({ round }: { round: Round }): VNode {
  const isOff = !round.isOpen.value;
  const isWrong = round.feedback.value?.wrongLine !== undefined;
  return (
    <div class="row toolbar">
      <Button class={isWrong ? "primary" : ""} isOff={!isWrong} onClick={() => round.tryAgain()}>
        Try again
      </Button>
      <CarefulButton
        question="Your right moves in this puzzle will be taken back."
        answer="Take them back"
        isOff={round.attempt.value.line.length === 0}
        onConfirm={() => round.startAgain()}
      >
        Start again
      </CarefulButton>
      <Button isOff={isOff} onClick={() => round.hint()}>
        Hint
      </Button>
      <CarefulButton
        question="This puzzle will then not count as solved."
        answer="Show the solution"
        isOff={isOff}
        onConfirm={() => round.showSolution()}
      >
        Give up
      </CarefulButton>
    </div>
  );
}

function Replay({ play, round }: { play: Play; round: Round }): VNode {
  const last = round.attempt.value.line.length;
  const step = round.replayed.value ?? last;
  const next = play.nextOpen();
  const showResult = (): void => document.getElementById("result")?.focus();
  return (
    <div class="row toolbar">
      <Button class="primary" onClick={() => (next === undefined ? showResult() : play.goTo(next))}>
        {next === undefined ? "See the result" : "Next puzzle"}
      </Button>
      <Button
        aria-label="Previous move"
        isOff={step === 0}
        onClick={() => (round.replayed.value = step - 1)}
      >
        ‹
      </Button>
      <Button
        aria-label="Next move"
        isOff={step >= last}
        onClick={() => (round.replayed.value = step + 1)}
      >
        ›
      </Button>
    </div>
  );
}

export function RoundView({ play }: { play: Play }): VNode {
  const { database } = usePage();
  const round = play.round.value;
  const moment = useComputed(() => [play.round.value, play.round.value.line.value]).value;
  const asked = useSignal<{ moves: Move[]; moment: unknown }>();
  const promotions = asked.value?.moment === moment ? asked.value.moves : [];
  const askPromotion = (moves: Move[]): unknown => (asked.value = { moves, moment });
  const picture = play.picture.last.value;
  const { labels, caption } = picture?.value ?? {};
  const ending = endings[round.attempt.value.state];
  const feedback: Feedback | undefined =
    promotions.length > 0
      ? { text: "What does the pawn become?", tone: "plain" }
      : (ending ?? round.feedback.value);
  const promote = (move: Move): void => {
    askPromotion([]);
    void round.play(move);
  };
  return (
    <section
      id="stage"
      aria-label="Puzzle"
      aria-busy={
        round.isThinking.value ||
        !play.picture.current.value ||
        !round.position.current.value ||
        database.writes.value > 0
      }
    >
      <h2 id="task">
        {play.lesson.tasks.length > 1 && `${play.at.value + 1}. `}
        {round.brief.value?.task}
      </h2>
      <Board
        picture={picture}
        hands={playHands(round, askPromotion)}
        label="Board. Arrow keys choose a square, and Enter lifts a man or puts it down."
        moment={moment}
        hinted={feedback?.hinted}
      />
      {/* The choices stand in the message's room, so that no button is under them when they go. */}
      <div id="message" class={feedback?.tone} tabIndex={0}>
        <p role="status">
          {feedback?.text ?? (round.isThinking.value ? "Thinking…" : "Your move.")}
          {round.fault.value && ` ${round.fault.value}`}
        </p>
        {promotions.length > 0 && <Promotion moves={promotions} onChoose={promote} />}
      </div>
      {ending ? <Replay play={play} round={round} /> : <Help round={round} />}
      <p id="played" class="hint">
        {labels?.join(" ") ?? caption}
      </p>
    </section>
  );
}
