/** The tools under the board. */

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { placed } from "../../model/edits";
import { moveTool } from "../../model/editor";
import { colours, symbolOf, type FairyMan } from "../../model/fairy";
import { empty } from "../../model/puzzle";
import { symbolName } from "../../model/words";
import { usePage } from "../../page";
import { Geometry } from "../board/geometry";
import { artFor, Man } from "../board/symbol";
import { Button, Check, Select } from "../controls";

const toolNames: Record<string, string> = {
  [moveTool]: "Move",
  [empty]: "Erase",
  target: "Target",
  end: "End on",
  endBeside: "End beside",
};

function Tool({ tool }: { tool: string }): VNode {
  const { work, editor, viewing, dragging } = usePage();
  const load = { question: work.tab.value, symbol: tool };
  const name = toolNames[tool] ?? symbolName(load.question, tool);
  const hasArt = artFor(load) !== undefined;

  function drag(event: PointerEvent): void {
    viewing.returnToEditor();
    dragging.begin(event, {
      load,
      onDrop(point) {
        const cell = Geometry.of(viewing.picture.last.value)?.cellAt(point);
        if (cell) work.edit(placed(work.puzzle.value, tool, cell));
      },
    });
  }

  return (
    <Button
      class={hasArt ? "art" : ""}
      aria-label={name}
      title={name}
      aria-pressed={editor.tool.value === tool}
      isOff={editor.refuses(tool)}
      onPointerDown={toolNames[tool] ? undefined : drag}
      onClick={() => {
        viewing.returnToEditor();
        editor.choose(tool);
      }}
    >
      {hasArt ? <Man {...load} /> : name}
    </Button>
  );
}

/** Any change puts the man in the user's hand. */
function FairyTool(): VNode {
  const { core, editor } = usePage();
  const men = useSignal<[code: string, name: string][]>([]);
  const man = useSignal<FairyMan>({ code: "G", colour: "White", isRoyal: false });
  useEffect(() => {
    // If the core has failed, the board says so.
    core.ask("men", {}).then((all) => (men.value = all), Boolean);
  }, [core]);
  const choose = (change: Partial<FairyMan>): void =>
    editor.choose(symbolOf((man.value = { ...man.value, ...change })));
  return (
    <div class="row">
      <Select
        label="Man"
        value={man.value.code}
        options={men.value.map(([code, name]) => [code, `${name} (${code})`])}
        onChange={(code) => choose({ code })}
      />
      <Select
        label="Colour"
        value={man.value.colour}
        options={colours.map((colour) => [colour, colour])}
        onChange={(colour) => choose({ colour: colour as FairyMan["colour"] })}
      />
      <Check checked={man.value.isRoyal} onChange={(isRoyal) => choose({ isRoyal })}>
        Royal
      </Check>
      <Tool tool={symbolOf(man.value)} />
    </div>
  );
}

function FairyMen(): VNode {
  const isOpen = useSignal(false);
  return (
    <details id="fairy" onToggle={(event) => (isOpen.value = event.currentTarget.open)}>
      <summary>Fairy men</summary>
      {isOpen.value && <FairyTool />}
    </details>
  );
}

export function Palette(): VNode {
  return (
    <div id="tools" role="group" aria-label="Tools">
      {usePage().editor.tools.value.map((row, index) => (
        <div key={index} class="row">
          {row.map((tool) => (
            <Tool key={tool} tool={tool} />
          ))}
        </div>
      ))}
      {usePage().work.tab.value !== "walk" && <FairyMen />}
    </div>
  );
}
