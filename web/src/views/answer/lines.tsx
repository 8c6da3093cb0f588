/** The lines of an answer: which one is on the board, and how far along. */

import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Answer, Choice, Group } from "../../core/protocol";
import { isSame } from "../../model/puzzle";
import { usePage } from "../../page";
import { Button } from "../controls";

function Choices(props: { caption: string; id?: string; children: ComponentChildren }): VNode {
  return (
    <div id={props.id} class="choices" role="group" aria-label={props.caption}>
      <span aria-hidden="true">{props.caption}</span>
      {props.children}
    </div>
  );
}

function Lines({ group, id, steps }: { group: Group; id?: string; steps?: boolean }): VNode {
  const { viewing } = usePage();
  const isChosen = ({ line }: Choice): boolean =>
    isSame(line, viewing.line.value.slice(0, line.length));
  return (
    <Choices caption={group.caption} id={id}>
      {group.choices.map((choice, index) => (
        <Button
          key={index}
          aria-pressed={isChosen(choice)}
          onClick={() => viewing.choose(choice, steps ? choice.line.length : undefined)}
        >
          {choice.label}
        </Button>
      ))}
    </Choices>
  );
}

/** In one row, so that the defences under it stay where they are. */
function Moves({ labels }: { labels: string[] }): VNode {
  const { viewing } = usePage();
  const row = useRef<HTMLDivElement>(null);
  const step = viewing.step.value;
  useLayoutEffect(() => {
    const move = row.current?.querySelector<HTMLElement>("[aria-pressed=true]");
    const scroller = move?.parentElement;
    if (!move || !scroller) return;
    const least = move.offsetLeft + move.offsetWidth - scroller.clientWidth;
    scroller.scrollLeft = Math.min(move.offsetLeft, Math.max(scroller.scrollLeft, least));
  }, [step]);
  return (
    <div ref={row}>
      <Choices caption="Line" id="line">
        {labels.map((label, ply) => (
          <Button key={ply} aria-pressed={step === ply + 1} onClick={() => viewing.goTo(ply + 1)}>
            {label}
          </Button>
        ))}
        {viewing.remark.value && <span>{viewing.remark.value}</span>}
      </Choices>
    </div>
  );
}

function Slider(): VNode {
  const { viewing } = usePage();
  const steps = viewing.line.value.length;
  return (
    <input
      type="range"
      aria-label="Steps taken"
      min={0}
      max={steps}
      value={viewing.step.value ?? 0}
      onInput={(event) => viewing.goTo(event.currentTarget.valueAsNumber)}
    />
  );
}

export function Stepper(): VNode {
  const { viewing } = usePage();
  const last = viewing.line.value.length;
  const step = viewing.step.value ?? 0;
  return (
    <>
      <Button isOff={viewing.step.value === undefined} onClick={() => viewing.goTo()}>
        Overview
      </Button>
      <Button aria-label="Previous move" isOff={step === 0} onClick={() => viewing.goTo(step - 1)}>
        ‹
      </Button>
      <Button aria-label="Next move" isOff={step >= last} onClick={() => viewing.goTo(step + 1)}>
        ›
      </Button>
    </>
  );
}

export function Parts({ answers }: { answers: readonly Answer[] }): VNode {
  const { viewing } = usePage();
  return (
    <Choices caption="Parts" id="parts">
      {answers.map(({ heading, verdict }, part) => (
        <Button
          key={part}
          aria-pressed={viewing.part.value === part}
          onClick={() => viewing.choosePart(part)}
        >
          {heading}: {verdict}
        </Button>
      ))}
    </Choices>
  );
}

export function AnswerLines({ answer }: { answer: Answer }): VNode {
  const { work, viewing } = usePage();
  const { labels = [], defences } = viewing.picture.last.value?.value ?? {};
  const hasLine = viewing.line.value.length > 0;
  return (
    <>
      {answer.groups.map((group) => group.caption && <Lines key={group.caption} group={group} />)}
      {hasLine && (work.question.value === "walk" ? <Slider /> : <Moves labels={labels} />)}
      {hasLine && defences && <Lines id="defences" group={defences} steps />}
    </>
  );
}
