/** The tools under the board. */

import type { VNode } from "preact";
import { placed } from "../../model/edits";
import { moveTool } from "../../model/editor";
import { empty } from "../../model/puzzle";
import { symbolName } from "../../model/words";
import { usePage } from "../../page";
import { Geometry } from "../board/geometry";
import { artFor, Man } from "../board/symbol";
import { Button } from "../controls";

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
    </div>
  );
}
