/** Offers the repairs of an unsound problem. */

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { Search } from "../../answers/search";
import { secondsEach } from "../../answers/sweep";
import { messageOf } from "../../core/derivation";
import type { Repair } from "../../core/protocol";
import { usePage } from "../../page";
import { Button } from "../controls";

export function Repairs({ search }: { search: Search }): VNode {
  const { core, work, searches } = usePage();
  const running = useSignal<AbortController>();
  const repairs = useSignal<Repair[]>([]);
  const outcome = useSignal("");
  useEffect(
    () => () => {
      running.value?.abort();
      [running.value, repairs.value, outcome.value] = [undefined, [], ""];
    },
    [search],
  );

  async function find(): Promise<void> {
    const control = (running.value = new AbortController());
    const { signal } = control;
    [repairs.value, outcome.value] = [[], "Testing every version that is one edit away…"];
    const onNews = (repair: Repair): void => void (repairs.value = [...repairs.value, repair]);
    const sentence = await core
      .ask("repairs", { puzzle: search.puzzle }, { signal, seconds: secondsEach, onNews })
      .catch((error) => (signal.aborted ? "Stopped." : messageOf(error)));
    if (running.value === control) [running.value, outcome.value] = [undefined, sentence];
  }

  function adopt({ edit }: Repair): void {
    work.edit(edit);
    searches.solve();
    document.getElementById("solve")?.focus();
  }

  return (
    <div id="repairs">
      <div class="row">
        <Button onClick={() => (running.value ? running.value.abort() : find())}>
          {running.value ? "Stop looking" : "Find repairs"}
        </Button>
        <p class="grow hint" role="status">
          {outcome.value}
        </p>
      </div>
      {repairs.value.length > 0 && (
        <ol class="rows" aria-label="Repairs">
          {repairs.value.map((repair) => (
            <li key={repair.label}>
              <Button title="Adopt it" onClick={() => adopt(repair)}>
                {repair.label}
              </Button>
            </li>
          ))}
        </ol>
      )}
    </div>
  );
}
