/** Makes the link on which pupils play. */

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { messageOf } from "../../core/derivation";
import { linkTo } from "../../keeping/link";
import { usePage } from "../../page";
import { forPupils } from "../../play/play";
import { Button, Dialog } from "../controls";
import { useReview, type HandoutProps } from "./review";

export function PlayLinkDialog(props: HandoutProps): VNode {
  const { notices } = usePage();
  const { puzzles, omitted, review } = useReview(props, "The link");
  const fault = useSignal("");

  function copy(): void {
    try {
      void notices.copy(
        linkTo(forPupils({ ...props.set, puzzles: puzzles.value ?? [], omitted })),
        "The link to play",
      );
      props.onClose();
    } catch (error) {
      fault.value = messageOf(error);
    }
  }

  return (
    <Dialog title="Play link" onClose={props.onClose}>
      {review}
      <div class="row">
        <Button class="primary" isOff={!puzzles.value?.length} onClick={copy}>
          Copy play link
        </Button>
      </div>
      <p class="fault" role="alert">
        {fault.value}
      </p>
    </Dialog>
  );
}
