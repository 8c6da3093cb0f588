/** The puzzle as text. */

import type { VNode } from "preact";
import { usePage } from "../../page";
import { Button, Card } from "../controls";
import { BoardEcho, Faults, Typed } from "./fields";

const labels = {
  mate: "FEN, list of men, EPD, PGN, Popeye or Olive text",
  walk: "Grid or JocDeSah file: K start, Q goal, # wall",
  tour: "FEN, EPD or a Traveling Queen file",
};

export function TextCard(): VNode {
  const { work, editor } = usePage();
  const { textBox } = editor;
  const tab = work.tab.value;
  return (
    <Card id="source" title="Text">
      <Typed
        id="text"
        label={labels[tab]}
        lines={tab === "walk" ? 7 : 4}
        value={textBox.text.value ?? editor.inspection.value?.text ?? ""}
        onType={(text, typing) => textBox.type(text, typing)}
      />
      <div class="row top">
        <div class="grow">
          <Faults of={["text"]} />
          <p class="note">{textBox.notes.value.join(" ")}</p>
          <BoardEcho />
        </div>
        <Button isOff={!editor.faults.value.text} onClick={() => textBox.discard()}>
          Discard text
        </Button>
      </div>
    </Card>
  );
}
