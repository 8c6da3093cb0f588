/** The line that is on the board, and how far along it the board is. */

import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Defences } from "../../core/protocol";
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

function DefenceChoices({ caption, choices }: Defences): VNode {
  const { viewing } = usePage();
  return (
    <Choices caption={caption} id="defences">
      {choices.map(({ label, line }, index) => (
        <Button
          key={index}
          aria-pressed={isSame(line, viewing.line.value.slice(0, line.length))}
          onClick={() => viewing.chooseDefence(line)}
        >
          {label}
        </Button>
      ))}
    </Choices>
  );
}

/** In one row, so that what is under it stays where it is. */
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
      <Button aria-label="Previous move" isOff={step === 0} onClick={() => viewing.goTo(step - 1)}>
        ‹
      </Button>
      <Button aria-label="Next move" isOff={step >= last} onClick={() => viewing.goTo(step + 1)}>
        ›
      </Button>
    </>
  );
}

export function Line(): VNode | null {
  const { work, viewing } = usePage();
  const { labels = [], defences } = viewing.picture.last.value?.value ?? {};
  if (viewing.line.value.length === 0) return null;
  if (work.tab.value === "walk") return <Slider />;
  return (
    <>
      <Moves labels={labels} />
      {defences && <DefenceChoices {...defences} />}
    </>
  );
}
