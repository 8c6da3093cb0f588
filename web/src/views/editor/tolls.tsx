/** A walk's kinds of cell, and what each costs. */

import type { VNode } from "preact";
import { usePage } from "../../page";
import { Button } from "../controls";
import { Faults, Typed } from "./fields";

export function Tolls(): VNode {
  const { work, editor } = usePage();
  const { tolls } = work.puzzle.value;
  const kinds = editor.options("kinds").map(([kind]) => kind);
  const [spare] = editor.options("spareKinds").find(([kind]) => !(kind in tolls)) ?? [];

  function add(kind: string): void {
    work.edit({ tolls: { ...tolls, [kind]: "1" } });
    editor.choose(kind);
  }

  function remove(kind: string): void {
    work.edit({ tolls: Object.fromEntries(Object.entries(tolls).filter(([one]) => one !== kind)) });
  }

  return (
    <div>
      <Button isOff={!spare} onClick={() => spare && add(spare)}>
        Add a kind of toll
      </Button>
      <div class="tolls">
        {kinds.map((kind) => (
          <div key={kind} class="toll">
            <Typed
              id={`toll-${kind}`}
              label={`Toll of ${kind}`}
              isNumber
              value={tolls[kind] ?? ""}
              onType={(toll, typing) => work.edit({ tolls: { ...tolls, [kind]: toll } }, typing)}
            />
            <Button
              aria-label={`Remove ${kind}`}
              title={editor.refuses(`remove-${kind}`) ? `${kind} is on the grid` : `Remove ${kind}`}
              isOff={editor.refuses(`remove-${kind}`)}
              onClick={() => remove(kind)}
            >
              ×
            </Button>
          </div>
        ))}
      </div>
      <Faults of={kinds.map((kind) => `toll-${kind}`)} />
    </div>
  );
}
