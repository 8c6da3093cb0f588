/** Asks the core for new puzzles. */

import { useSignal, type Signal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { messageOf } from "../../core/derivation";
import type { Genre, Wish } from "../../core/protocol";
import { toPuzzle, type Puzzle } from "../../model/puzzle";
import { countOf } from "../../model/words";
import { usePage } from "../../page";
import { Button, Check, Dialog, Field, Select } from "../controls";

function randomSeed(): string {
  return String(1 + Math.floor(Math.random() * 9999));
}

export function firstWish(): Wish {
  return {
    kind: "mate",
    moves: "2",
    count: "6",
    men: "",
    targets: "",
    side: "",
    seed: randomSeed(),
  };
}

function WishForm({ wish, onChange }: { wish: Wish; onChange(wish: Wish): void }): VNode {
  const kinds = useKinds();
  const kind = kinds.find(({ name }) => name === wish.kind);
  const field = (name: keyof Wish, label: string, placeholder?: string): VNode => (
    <Field
      label={label}
      value={kind?.refused.includes(name) ? "" : wish[name]}
      disabled={kind?.refused.includes(name)}
      placeholder={placeholder}
      isNumber={name !== "men"}
      onType={(value) => onChange({ ...wish, [name]: value })}
    />
  );
  return (
    <>
      <Select
        label="Kind"
        value={wish.kind}
        options={kinds.map(({ name, label }) => [name, label])}
        onChange={(name) => onChange({ ...wish, kind: name })}
      />
      <div class="fields">
        {field("moves", "Moves")}
        {field("count", "Puzzles")}
        {field("seed", "Seed")}
        {field("men", "Men", "any")}
        {field("targets", "Targets", "any")}
        {field("side", "Board size", "8")}
      </div>
      <p class="hint">
        Write men as in KQRvKP, or for a route as in N. The same seed gives the same puzzles.
      </p>
    </>
  );
}

function useKinds(): Genre[] {
  const { core } = usePage();
  const kinds = useSignal<Genre[]>([]);
  useEffect(() => {
    // If the core has failed, Make puzzles says so.
    core.ask("kinds", {}).then((all) => (kinds.value = all), Boolean);
  }, [core]);
  return kinds.value;
}

/** `wish` outlasts the dialog, so that closing it loses nothing that was typed. */
export function ComposeDialog({ wish, onClose }: { wish: Signal<Wish>; onClose(): void }): VNode {
  const { core, work, notices } = usePage();
  const adds = useSignal(false);
  const running = useSignal<AbortController>();
  const made = useSignal<Puzzle[]>([]);
  const fault = useSignal("");
  // Closing the dialog is as good as Stop.
  useEffect(() => () => running.value?.abort(), []);

  /** Whatever ends the work, the puzzles made so far are kept. */
  function deliver(remark: string): void {
    if (adds.value) work.add(made.value);
    else work.open(made.value, `Composed, seed ${wish.value.seed}`);
    notices.tell(`Composed ${countOf(made.value.length, "puzzle")}. ${remark}`);
    wish.value = { ...wish.value, seed: randomSeed() };
    onClose();
  }

  async function compose(): Promise<void> {
    const { signal } = (running.value = new AbortController());
    [made.value, fault.value] = [[], ""];
    const onNews = ({ puzzle }: { puzzle: unknown }): void => {
      made.value = [...made.value, toPuzzle(puzzle)];
    };
    const remark = await core.ask("compose", { wish: wish.value }, { signal, onNews }).then(
      () => "",
      (error) => (signal.aborted ? "" : messageOf(error)),
    );
    running.value = undefined;
    if (made.value.length > 0) deliver(remark);
    else fault.value = remark;
  }

  return (
    <Dialog title="Compose puzzles" onClose={onClose}>
      <WishForm wish={wish.value} onChange={(changed) => (wish.value = changed)} />
      <Check checked={adds.value} onChange={(checked) => (adds.value = checked)}>
        Add them to the set on show
      </Check>
      <div class="row">
        <Button class="primary" isOff={!!running.value} onClick={compose}>
          Make puzzles
        </Button>
        <Button isOff={!running.value} onClick={() => running.value?.abort()}>
          Stop
        </Button>
        <p class="grow hint" role="status">
          {running.value && `${made.value.length} made so far…`}
        </p>
      </div>
      <p class="fault" role="alert">
        {fault.value}
      </p>
    </Dialog>
  );
}
