import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { href } from "../site.ts";
import { isPlainClick } from "./links.ts";

export interface BuiltTerm {
  id: string;
  /** As the lesson's sentence has it. */
  words: string;
  term: string;
  meaning: string;
}

/** A link to the glossary, which with JavaScript opens its definition under its own line instead. */
export function TermView({ id, words, term, meaning }: BuiltTerm): VNode {
  const isOpen = useSignal<boolean>();
  const link = useRef<HTMLAnchorElement>(null);
  const close = (): void => {
    isOpen.value = false;
  };
  useLayoutEffect(close, []);
  const onClick = (event: MouseEvent): void => {
    if (!isPlainClick(event)) return;
    event.preventDefault();
    isOpen.value = !isOpen.value;
  };
  const onKeyDown = ({ key }: KeyboardEvent): void => {
    if (key !== "Escape") return;
    link.current?.focus();
    close();
  };
  const entry = href(`learn/glossary/#${id}`);
  return (
    <>
      <a class="term" ref={link} aria-expanded={isOpen.value} href={entry} {...{ onClick, onKeyDown }}>
        {words}
      </a>
      {isOpen.value && (
        <span class="definition">
          <b>{term}.</b> {meaning}{" "}
          <a href={entry} onKeyDown={onKeyDown}>
            Glossary
          </a>
        </span>
      )}
    </>
  );
}
