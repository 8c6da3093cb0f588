/** Ways to hand puzzles on. Each is made afresh from the work when it is asked for. */

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { messageOf } from "../../core/derivation";
import { download } from "../../files/download";
import { linkTo, type Linked } from "../../keeping/link";
import { countOf } from "../../model/words";
import { usePage } from "../../page";
import { forPupils } from "../../play/play";
import { Button, Card, Check } from "../controls";
import { PlayLinkDialog } from "../lesson/play-link-dialog";
import { WorksheetDialog } from "../lesson/worksheet-dialog";
import { isFit } from "./fields";

/** What is typed in these has not reached the puzzle while they are at fault. */
function holdsDraft(control: string): boolean {
  return ["text", "columns", "rows"].includes(control);
}

export function ShareCard(): VNode {
  const page = usePage();
  const { work, core, notices, address, viewing, sharesWholeList: wantsAll } = page;
  const handout = useSignal<{ Dialog: typeof WorksheetDialog; set: Linked }>();
  const count = work.list.value.puzzles.length;

  function chosen(): Linked {
    const { puzzles, name } = work.list.value;
    return wantsAll.value && count > 1 ? { puzzles, name } : { puzzles: [work.puzzle.value] };
  }

  async function downloadDiagram(): Promise<void> {
    const scene = viewing.scene.value;
    const { svg } = await core.ask("draw", scene);
    download(scene.puzzle.title || scene.puzzle.question, "svg", svg);
  }

  /** An unfinished puzzle can be shared. For pupils it is named, and left out. */
  const guarded = (act: () => unknown) => async () => {
    try {
      if (await isFit(page, holdsDraft)) await act();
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
        <Button onClick={guarded(() => notices.copy(linkTo(chosen()), "The link"))}>
          Copy link
        </Button>
        <Button title="The board as an SVG file" onClick={guarded(downloadDiagram)}>
          Download diagram
        </Button>
      </div>
      <p class="hint">For pupils, with the answers hidden:</p>
      <div class="row wrap">
        <Button
          onClick={guarded(() => (handout.value = { Dialog: PlayLinkDialog, set: chosen() }))}
        >
          Play link
        </Button>
        <Button
          onClick={guarded(() => (handout.value = { Dialog: WorksheetDialog, set: chosen() }))}
        >
          Worksheet
        </Button>
        <Button
          title="Try it as a pupil would"
          onClick={guarded(() => address.tryOut(forPupils(chosen())))}
        >
          Play
        </Button>
      </div>
      {handout.value && (
        <handout.value.Dialog set={handout.value.set} onClose={() => (handout.value = undefined)} />
      )}
    </Card>
  );
}
