import { useEffect } from "preact/hooks";

/** Calls `onReached` when the page opens at an anchor, and whenever a link to that is followed. */
export function useAnchor(id: string, onReached: () => void): void {
  useEffect(() => {
    const check = (): unknown => location.hash === `#${id}` && onReached();
    check();
    addEventListener("hashchange", check);
    // A second click on a link changes no hash.
    addEventListener("click", ({ target }) => (target as Element).closest(`a[href$="#${id}"]`) && onReached());
  }, []);
}
