/** The form for what the board does not show. */

import type { VNode } from "preact";
import { stipulated } from "../../model/edits";
import type { Side } from "../../model/sizing";
import { usePage } from "../../page";
import { Button, Card, Check, Select } from "../controls";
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
      onEnter={() => sizing.crop()}
    />
  );
}

function Sizes(): VNode {
  const { sizing } = usePage().editor;
  return (
    <div class="fields">
      <Size side="columns" label="Columns" />
      <Size side="rows" label="Rows" />
      <Button isOff={!sizing.canCrop.value} onClick={() => sizing.crop()}>
        Crop
      </Button>
      <Faults of={["columns", "rows"]} />
    </div>
  );
}

function MateRules(): VNode {
  const { work, editor } = usePage();
  const { question, stipulation, turn } = work.puzzle.value;
  return (
    <>
      <div class="fields">
        <Typed
          id="stipulation"
          label="Stipulation"
          placeholder="none"
          value={question === "problem" ? stipulation : ""}
          onType={(text, typing) => work.edit(stipulated(text), typing)}
        />
        <Text name="max" label="Mate within" isNumber />
        <Text name="intended" label="Solutions" placeholder="as found" />
        <Select
          label="To move"
          value={turn}
          options={sides}
          disabled={editor.refuses("turn")}
          onChange={(side) => work.edit({ turn: side })}
        />
        <Offered name="enPassant" label="En passant" />
        <Text name="refutations" label="Refutations" isNumber />
        <Faults of={["stipulation", "max", "intended", "refutations"]} />
      </div>
      <p class="hint">
        Give a stipulation such as #2 or h#3 to test a problem. With none, the shortest mate is
        sought.
      </p>
      <div class="checks">
        <Flag name="tries">Tries</Flag>
        <Flag name="setPlay">Set play</Flag>
        <Flag name="duplex">Duplex</Flag>
        <Flag name="exchanged">Half duplex</Flag>
        <Flag name="tree">All variations</Flag>
        <Flag name="first">Stop at any key</Flag>
      </div>
      <Castling />
      <div>
        <Text name="conditions" label="Fairy conditions" placeholder="none, or such as Circe" />
        <Faults of={["conditions"]} />
      </div>
      <div>
        <Text name="twins" label="Twins, one a line" lines={2} placeholder="b) Ra1-->b1" />
        <Faults of={["twins"]} />
      </div>
    </>
  );
}

function WalkRules(): VNode {
  return (
    <>
      <Sizes />
      <div class="fields">
        <Text name="lives" label="Lives" placeholder="no limit" isNumber />
        <Faults of={["lives"]} />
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
      <Sizes />
      <Flag name="ordered">Targets in order</Flag>
      <Flag name="avoidAttacked">Avoid attacked squares</Flag>
      <Flag name="count">Count the shortest routes</Flag>
    </>
  );
}

const forms = { mate: MateRules, walk: WalkRules, tour: TourRules };

export function RulesCard(): VNode {
  const { work, editor } = usePage();
  const Form = forms[work.tab.value];
  return (
    <Card id="settings" title="Settings">
      <Typed
        id="title"
        label="Title"
        value={work.puzzle.value.title}
        onType={(title, typing) => work.edit({ title: (editor.textBox.ownTitle = title) }, typing)}
      />
      <Form />
      <BoardEcho />
    </Card>
  );
}
