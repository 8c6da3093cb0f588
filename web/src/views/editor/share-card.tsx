/** Ways to hand puzzles on. Each is made afresh from the work when it is asked for. */

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { messageOf } from "../../core/derivation";
import { download } from "../../files/download";
import { linkTo, type Linked } from "../../keeping/link";
import { countOf } from "../../model/words";
import { usePage } from "../../page";
import { forPupil } from "../../play/play";
import { Button, Card, Check } from "../controls";
import { WorksheetDialog } from "../lesson/worksheet-dialog";
import { isFit } from "./fields";

/** What is typed in these has not reached the puzzle while they are at fault. */
function holdsDraft(control: string): boolean {
  return ["text", "columns", "rows"].includes(control);
}

export function ShareCard(): VNode {
  const page = usePage();
  const { work, core, notices, address, viewing } = page;
  const wantsAll = useSignal(false);
  const printed = useSignal<Linked>();
  const count = work.list.value.puzzles.length;

  function chosen(): Linked {
    const { puzzles, name } = work.list.value;
    return wantsAll.value && count > 1 ? { puzzles, name } : { puzzles: [work.puzzle.value] };
  }

  function toPlay(): Linked {
    const { puzzles, name } = chosen();
    return { puzzles: puzzles.map(forPupil), name, play: true };
  }

  async function downloadDiagram(): Promise<void> {
    const scene = viewing.scene.value;
    const { svg } = await core.ask("draw", scene);
    download(scene.puzzle.title || scene.puzzle.question, "svg", svg);
  }

  /** An unfinished puzzle can be shared, but not set. */
  const guarded = (act: () => unknown, matters?: (control: string) => boolean) => async () => {
    try {
      if (await isFit(page, matters)) await act();
      else notices.complain("Correct this first. Nothing was shared.");
    } catch (error) {
      notices.complain(messageOf(error));
    }
  };

  return (
    <Card id="share" title="Share">
      <Check
        checked={wantsAll.value && count > 1}
        disabled={count === 1}
        onChange={(checked) => (wantsAll.value = checked)}
      >
        The whole list ({countOf(count, "puzzle")})
      </Check>
      <div class="row wrap">
        <Button onClick={guarded(() => notices.copy(linkTo(chosen()), "The link"), holdsDraft)}>
          Copy link
        </Button>
        <Button title="The board as an SVG file" onClick={guarded(downloadDiagram, holdsDraft)}>
          Download diagram
        </Button>
      </div>
      <p class="hint">For pupils, with the answers hidden:</p>
      <div class="row wrap">
        <Button onClick={guarded(() => address.play(toPlay()))}>Play</Button>
        <Button onClick={guarded(() => notices.copy(linkTo(toPlay()), "The link to play"))}>
          Copy play link
        </Button>
        <Button onClick={guarded(() => (printed.value = chosen()))}>Worksheet</Button>
      </div>
      {printed.value && (
        <WorksheetDialog set={printed.value} onClose={() => (printed.value = undefined)} />
      )}
    </Card>
  );
}
