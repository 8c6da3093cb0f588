/** The form for what the board does not show. */

import type { VNode } from "preact";
import type { Side } from "../../model/sizing";
import { usePage } from "../../page";
import { Card, Check, Select } from "../controls";
import { BoardEcho, Faults, Flag, Text, Typed } from "./fields";
import { Tolls } from "./tolls";

const castlings = { K: "White O-O", Q: "White O-O-O", k: "Black O-O", q: "Black O-O-O" };
const sides = [
  ["w", "White"],
  ["b", "Black"],
] as const;

function Castling(): VNode {
  const { work, editor } = usePage();
  const { castling } = work.puzzle.value;
  const set = (right: string, isOn: boolean): void => {
    const kept = [..."KQkq"].filter((one) => (one === right ? isOn : castling.includes(one)));
    work.edit({ castling: kept.join("") });
  };
  return (
    <fieldset>
      <legend>Castling</legend>
      {Object.entries(castlings).map(([right, name]) => (
        <Check
          key={right}
          checked={castling.includes(right) && !editor.refuses(`castling-${right}`)}
          disabled={editor.refuses(`castling-${right}`)}
          onChange={(isOn) => set(right, isOn)}
        >
          {name}
        </Check>
      ))}
    </fieldset>
  );
}

function Offered({ name, label }: { name: "enPassant" | "rules"; label: string }): VNode {
  const { work, editor } = usePage();
  return (
    <Select
      label={label}
      value={work.puzzle.value[name]}
      options={editor.options(name)}
      disabled={editor.refuses(name)}
      onChange={(value) => work.edit({ [name]: value })}
    />
  );
}

function Size({ side, label }: { side: Side; label: string }): VNode {
  const { sizing } = usePage().editor;
  return (
    <Typed
      id={side}
      label={label}
      isNumber
      value={sizing.texts.value[side]}
      onType={(text, typing) => sizing.type(side, text, typing)}
    />
  );
}

function MateRules(): VNode {
  const { work } = usePage();
  return (
    <>
      <div class="fields">
        <Select
          label="To move"
          value={work.puzzle.value.turn}
          options={sides}
          onChange={(turn) => work.edit({ turn })}
        />
        <Text name="max" label="Mate within" isNumber />
        <Offered name="enPassant" label="En passant" />
        <Faults of={["max"]} />
      </div>
      <Castling />
      <Flag name="first">Stop at any mate (quicker for long ones)</Flag>
    </>
  );
}

function ProblemRules(): VNode {
  return (
    <>
      <div class="fields">
        <Text name="stipulation" label="Stipulation" placeholder="h#2" />
        <Text name="intended" label="Solutions" placeholder="as found" isNumber />
        <Offered name="enPassant" label="En passant" />
        <Faults of={["stipulation", "intended"]} />
      </div>
      <div class="checks">
        <Flag name="duplex">Duplex</Flag>
        <Flag name="exchanged">Half duplex</Flag>
        <Flag name="setPlay">Set play</Flag>
        <Flag name="tries">Tries</Flag>
      </div>
      <Castling />
      <div>
        <Text name="twins" label="Twins, one a line" lines={2} placeholder="b) move a1 b1" />
        <Faults of={["twins"]} />
      </div>
    </>
  );
}

function WalkRules(): VNode {
  return (
    <>
      <div class="fields">
        <Size side="columns" label="Columns" />
        <Size side="rows" label="Rows" />
        <Text name="lives" label="Lives" placeholder="no limit" isNumber />
        <Faults of={["columns", "rows", "lives"]} />
      </div>
      <Flag name="diagonal">Diagonal steps</Flag>
      <Tolls />
    </>
  );
}

function TourRules(): VNode {
  return (
    <>
      <Offered name="rules" label="Rules" />
      <div class="fields">
        <Size side="columns" label="Columns" />
        <Size side="rows" label="Rows" />
        <Faults of={["columns", "rows"]} />
      </div>
      <Flag name="ordered">Targets in order</Flag>
      <Flag name="avoidAttacked">Avoid attacked squares</Flag>
      <Flag name="count">Count the shortest routes</Flag>
    </>
  );
}

const forms = { mate: MateRules, problem: ProblemRules, walk: WalkRules, tour: TourRules };

export function RulesCard(): VNode {
  const Form = forms[usePage().work.question.value];
  return (
    <Card id="settings" title="Settings">
      <Text name="title" label="Title" />
      <Form />
      <BoardEcho />
    </Card>
  );
}
