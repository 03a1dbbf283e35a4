// The small controls that every page uses. Their styles are in base.css.

import type { ComponentChildren } from "preact";
import { useEffect, useId, useLayoutEffect, useRef, useState } from "preact/hooks";

interface ButtonProps {
  kind?: "primary" | "quiet" | "danger" | undefined;
  /** Disables it, and says why when it is pointed at, focused or pressed. */
  whyNot?: string | null | false | undefined;
  /** For a button that shows only a sign. */
  label?: string;
  type?: "button" | "submit";
  onClick?: (event: MouseEvent) => void;
  children: ComponentChildren;
}

/** A disabled one can still take the focus, since that is how it says why without a mouse. */
export function Button({ kind, whyNot, label, type = "button", onClick, children }: ButtonProps) {
  const id = useId();
  const hint = useRef<HTMLSpanElement>(null);
  const explain = ({ currentTarget }: Event) => hint.current && placeBeside(hint.current, currentTarget as Element);
  return (
    <>
      <button
        type={whyNot ? "button" : type}
        class={kind}
        aria-label={label}
        aria-disabled={whyNot ? true : undefined}
        aria-describedby={whyNot ? id : undefined}
        onPointerEnter={explain}
        onFocus={explain}
        onClick={whyNot ? ({ currentTarget }) => currentTarget.focus() : onClick}
      >
        {children}
      </button>
      {whyNot && (
        <span class="why-not" role="tooltip" id={id} ref={hint}>
          {whyNot}
        </span>
      )}
    </>
  );
}

const MARGIN = 8;

/** Puts a floating element under another, or over it if there is no room, and keeps it inside the window. */
export function placeBeside(floating: HTMLElement, anchor: Element): void {
  floating.style.translate = "none";
  const [from, to] = [floating.getBoundingClientRect(), anchor.getBoundingClientRect()];
  const { clientWidth, clientHeight } = document.documentElement;
  const left = Math.max(MARGIN, Math.min(to.left, clientWidth - from.width - MARGIN));
  const fitsUnder = to.bottom + from.height + MARGIN < clientHeight;
  const top = fitsUnder ? to.bottom + MARGIN / 2 : Math.max(MARGIN, to.top - from.height - MARGIN / 2);
  floating.style.translate = `${left - from.left}px ${top - from.top}px`;
}

interface DialogProps {
  title: string;
  onClose: () => void;
  isWide?: boolean;
  children: ComponentChildren;
}

/** It is open for as long as it is rendered. */
export function Dialog({ title, onClose, isWide, children }: DialogProps) {
  const id = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    return () => queueMicrotask(() => opener instanceof HTMLElement && opener.focus({ preventScroll: true }));
  }, []);
  return (
    <dialog ref={dialog} class={isWide ? "wide" : undefined} aria-labelledby={id} onClose={onClose}>
      <div class="dialog-head">
        <h2 id={id}>{title}</h2>
        <Button kind="quiet" label="Close" onClick={onClose}>
          ✕
        </Button>
      </div>
      <div class="dialog-body">{children}</div>
    </dialog>
  );
}

interface NoticeProps {
  tone?: "info" | "warn" | "bad";
  onDismiss?: () => void;
  children: ComponentChildren;
}

/** It takes room of its own, and covers nothing. */
export function Notice({ tone = "info", onDismiss, children }: NoticeProps) {
  return (
    <div class={`notice ${tone}`} role={tone === "bad" ? "alert" : "status"}>
      <div>{children}</div>
      {onDismiss && (
        <Button kind="quiet" label="Dismiss" onClick={onDismiss}>
          ✕
        </Button>
      )}
    </div>
  );
}

/** A label over one input. */
export function Field(props: { label: ComponentChildren; hint?: ComponentChildren; children: ComponentChildren }) {
  return (
    <div class="field">
      {/* biome-ignore lint/a11y/noLabelWithoutControl: the children are the control */}
      <label>
        <span>{props.label}</span>
        {props.children}
      </label>
      {props.hint && <small>{props.hint}</small>}
    </div>
  );
}

interface TabsProps<Id extends string> {
  label: string;
  tabs: readonly { id: Id; title: ComponentChildren }[];
  chosen: Id;
  onChoose: (id: Id) => void;
}

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

export function Tabs<Id extends string>({ label, tabs, chosen, onChoose }: TabsProps<Id>) {
  const step = (event: KeyboardEvent, from: number) => {
    const to = (from + (STEPS[event.key] ?? 0) + tabs.length) % tabs.length;
    const tab = tabs[to];
    if (to === from || !tab) return;
    onChoose(tab.id);
    (event.currentTarget as Element).parentElement?.querySelectorAll("button")[to]?.focus();
  };
  return (
    <div class="tabs" role="tablist" aria-label={label}>
      {tabs.map(({ id, title }, place) => (
        <button
          key={id}
          type="button"
          role="tab"
          aria-selected={id === chosen}
          tabIndex={id === chosen ? 0 : -1}
          onClick={() => onChoose(id)}
          onKeyDown={(event) => step(event, place)}
        >
          {title}
        </button>
      ))}
    </div>
  );
}

/** A button that unfolds a list of buttons and links. */
export function Menu({ label, children }: { label: string; children: ComponentChildren }) {
  const [isOpen, setOpen] = useState(false);
  const opener = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (!isOpen) return;
    const close = (event: MouseEvent | KeyboardEvent) => {
      const target = event.target as Element;
      const isKey = event instanceof KeyboardEvent;
      if (isKey ? event.key !== "Escape" : target === opener.current || target.ariaDisabled) return;
      if (opener.current?.parentElement?.contains(document.activeElement)) opener.current.focus();
      setOpen(false);
    };
    const listening = new AbortController();
    for (const type of ["click", "keydown"] as const) {
      document.addEventListener(type, close, { capture: true, signal: listening.signal });
    }
    return () => listening.abort();
  }, [isOpen]);
  return (
    <div class="menu">
      <button type="button" ref={opener} aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        {label}
      </button>
      <div class="menu-items" hidden={!isOpen}>
        {children}
      </div>
    </div>
  );
}

export function Spinner({ label }: { label: string }) {
  return (
    <span class="spinner" role="status">
      {label}
    </span>
  );
}
