const predicates = new Set<() => boolean>();

function warn(event: BeforeUnloadEvent): void {
  if ([...predicates].some((isUnsaved) => isUnsaved())) event.preventDefault();
}

/** Has the browser ask before the page is left, if `isUnsaved` then says that work would be lost. */
export function warnWhile(isUnsaved: () => boolean): void {
  predicates.add(isUnsaved);
  window.addEventListener("beforeunload", warn);
}

/** For when the reader has already agreed to lose everything. */
export function stopWarning(): void {
  window.removeEventListener("beforeunload", warn);
}
