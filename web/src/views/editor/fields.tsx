/** Controls that show a field of the puzzle, and its fault. */

import type { ComponentChildren, VNode } from "preact";
import type { FieldOf } from "../../model/puzzle";
import { usePage, type Page } from "../../page";
import { Check, Field, type FieldProps } from "../controls";
import { useBoardMessage } from "./stage";

interface TypedProps extends Omit<FieldProps, "onType"> {
  id: string;
  /** `typing` names the run of keystrokes, if this is one. */
  onType(value: string, typing?: string): void;
}

/** Pasting, or typing over a selection, is a step of its own to undo. */
function isKeystroke(before: string, after: string): boolean {
  const [short, long] = before.length < after.length ? [before, after] : [after, before];
  if (long.length - short.length !== 1) return false;
  let same = 0;
  while (same < short.length && short[same] === long[same]) same++;
  return short.slice(same) === long.slice(same + 1);
}

export function Typed({ onType, ...props }: TypedProps): VNode {
  const { work, editor } = usePage();
  return (
    <Field
      {...props}
      faultId={editor.faults.value[props.id] && `fault-${props.id}`}
      onType={(value) => onType(value, isKeystroke(props.value, value) ? props.id : undefined)}
      onBlur={() => work.endTyping()}
    />
  );
}

type TextProps = Omit<TypedProps, "id" | "value" | "onType"> & { name: FieldOf<string> };

export function Text({ name, ...props }: TextProps): VNode {
  const { work, editor } = usePage();
  return (
    <Typed
      {...props}
      id={name}
      disabled={editor.refuses(name)}
      value={work.puzzle.value[name]}
      onType={(value, typing) => work.edit({ [name]: value }, typing)}
    />
  );
}

export function Flag(props: { name: FieldOf<boolean>; children: ComponentChildren }): VNode {
  const { work, editor } = usePage();
  const isRefused = editor.refuses(props.name);
  return (
    <Check
      checked={work.puzzle.value[props.name] && !isRefused}
      disabled={isRefused}
      onChange={(checked) => work.edit({ [props.name]: checked })}
    >
      {props.children}
    </Check>
  );
}

/** Its line is kept free, so that nothing moves when a fault comes or goes. */
export function Faults({ of }: { of: string[] }): VNode {
  const faults = usePage().editor.faults.value;
  return (
    <p class="fault" role="alert">
      {of.flatMap((id) => (faults[id] ? [<span id={`fault-${id}`}>{faults[id]} </span>] : []))}
    </p>
  );
}

/** On a phone the board's own message is out of sight from here. */
export function BoardEcho(): VNode {
  const { text, tone } = useBoardMessage();
  const isAboutText = usePage().editor.faults.value.text !== undefined;
  return (
    <p class={`echo ${tone}`} aria-hidden="true">
      {(tone === "bad" || (tone === "cooked" && !isAboutText)) && text}
    </p>
  );
}

/** Says whether none of the controls that matter is at fault. If one is, the user is taken to it. */
export async function isFit(
  { editor }: Page,
  matters: (control: string) => boolean = () => true,
): Promise<boolean> {
  const control = (await editor.faultyControls()).find(matters);
  if (control === undefined) return true;
  document.getElementById(control)?.focus();
  const message = control === "board" ? "message" : `fault-${control}`;
  requestAnimationFrame(() =>
    document.getElementById(message)?.scrollIntoView({ block: "nearest" }),
  );
  return false;
}
