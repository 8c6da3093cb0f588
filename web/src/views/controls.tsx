/** Plain controls that every part of the page uses. */

import type { ButtonHTMLAttributes, ComponentChildren, VNode } from "preact";
import { useEffect, useId, useLayoutEffect, useRef, useState } from "preact/hooks";

interface ButtonProps extends Omit<ButtonHTMLAttributes<HTMLButtonElement>, "onClick"> {
  onClick(): unknown;
  /** Unlike `disabled`, it keeps the keyboard's focus. */
  isOff?: boolean;
}

export function Button({ onClick, isOff = false, ...rest }: ButtonProps): VNode {
  return (
    <button
      {...rest}
      type="button"
      aria-disabled={isOff || undefined}
      onClick={() => isOff || onClick()}
    />
  );
}

interface Parent {
  children: ComponentChildren;
}

export function Card({ title, id, children }: Parent & { title: string; id: string }): VNode {
  return (
    <section class="card" id={id} aria-label={title}>
      {children}
    </section>
  );
}

interface CheckProps extends Parent {
  checked: boolean;
  disabled?: boolean;
  onChange(checked: boolean): void;
}

export function Check({ checked, disabled, onChange, children }: CheckProps): VNode {
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={checked}
        disabled={disabled}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      {children}
    </label>
  );
}

interface SelectProps {
  label: string;
  value: string;
  options: readonly (readonly [value: string, label: string])[];
  disabled?: boolean;
  onChange(value: string): void;
}

export function Select({ label, value, options, disabled, onChange }: SelectProps): VNode {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select
        id={id}
        value={value}
        disabled={disabled}
        onChange={(event) => onChange(event.currentTarget.value)}
      >
        {options.map(([option, name]) => (
          <option key={option} value={option} selected={option === value}>
            {name}
          </option>
        ))}
      </select>
    </div>
  );
}

export interface FieldProps {
  label: string;
  value: string;
  id?: string;
  /** Makes it a text area. */
  lines?: number;
  placeholder?: string;
  isNumber?: boolean;
  disabled?: boolean;
  /** The id of the message that says what is wrong with it. */
  faultId?: string;
  onType(value: string): void;
  onBlur?(): void;
  onEnter?(): void;
}

export function Field(props: FieldProps): VNode {
  const ownId = useId();
  const { id = ownId, label, lines, isNumber, faultId, onType, onEnter, ...rest } = props;
  const shared = {
    ...rest,
    id,
    spellcheck: false,
    autocomplete: "off",
    autocapitalize: "off" as const,
    "aria-invalid": faultId !== undefined,
    "aria-describedby": faultId,
    onInput: (event: Event) => onType((event.currentTarget as HTMLInputElement).value),
  };
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {lines ? (
        <textarea {...shared} rows={lines} />
      ) : (
        <input
          {...shared}
          type="text"
          inputMode={isNumber ? "numeric" : "text"}
          onKeyDown={({ key }) => key === "Enter" && onEnter?.()}
        />
      )}
    </div>
  );
}

interface DialogProps extends Parent {
  title: string;
  isWide?: boolean;
  onClose(): void;
}

/** It is open for as long as it is rendered. */
export function Dialog({ title, isWide, onClose, children }: DialogProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing gives the focus back to the button that opened it.
    return () => element?.close();
  }, []);
  return (
    <dialog ref={dialog} class={isWide ? "wide" : ""} aria-label={title} onClose={onClose}>
      <div class="row">
        <h2 class="grow">{title}</h2>
        <Button onClick={onClose}>Close</Button>
      </div>
      {children}
    </dialog>
  );
}

/** Longer than the gap in a double tap. */
const armingMilliseconds = 600;

interface CarefulProps extends Parent {
  question: string;
  /** The button that does it. */
  answer: string;
  isOff?: boolean;
  onConfirm(): unknown;
}

function Confirmation({
  question,
  answer,
  onConfirm,
  onClose,
}: Omit<CarefulProps, "children"> & { onClose(): void }): VNode {
  const [isArmed, arm] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => arm(true), armingMilliseconds);
    return () => clearTimeout(timer);
  }, []);
  return (
    <Dialog title="Are you sure?" onClose={onClose}>
      <p>{question}</p>
      <div class="row">
        <Button class="primary" isOff={!isArmed} onClick={() => (onClose(), onConfirm())}>
          {answer}
        </Button>
      </div>
    </Dialog>
  );
}

/** A button for what cannot be taken back. It asks first, and a double tap does not answer. */
export function CarefulButton({ children, isOff, ...rest }: CarefulProps): VNode {
  const [isAsking, ask] = useState(false);
  return (
    <>
      <Button isOff={isOff} onClick={() => ask(true)}>
        {children}
      </Button>
      {isAsking && <Confirmation {...rest} onClose={() => ask(false)} />}
    </>
  );
}
