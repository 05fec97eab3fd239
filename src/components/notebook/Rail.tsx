import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { NotebookPage } from "./page.ts";

export type RailEntry = [id: string, number: string, topic: string];

/** The page's contents, with the exhibit that is being read and those that are being run. */
export function Rail({ page, entries }: { page: NotebookPage; entries: RailEntry[] }): VNode {
  const [current, setCurrent] = useState<string>();
  useEffect(() => {
    const observer = new IntersectionObserver(
      (changes) => setCurrent((before) => changes.find((each) => each.isIntersecting)?.target.id ?? before),
      { rootMargin: "-20% 0px -75%" },
    );
    for (const each of document.querySelectorAll("h1, .exhibit")) observer.observe(each);
  }, []);
  return (
    <nav class="contents" aria-label="Exhibits">
      {entries.map(([id, number, topic]) => (
        <a
          key={id}
          href={`#${id}`}
          aria-current={id === current || undefined}
          data-state={page.cells.find((cell) => cell.id === id)?.state.value}
        >
          {topic} {/\d/.test(number) && <small>{number}</small>}
        </a>
      ))}
    </nav>
  );
}
