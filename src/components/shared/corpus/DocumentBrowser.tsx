import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { DocumentFilter } from "../../../lib/cells/browse.ts";
import type { CorpusSummary } from "../../../lib/corpus/summary.ts";
import { FilterMenu, PRIVATE } from "../controls.tsx";
import { Pager } from "../Pager.tsx";
import { Sheet } from "../Sheet.tsx";
import { useAnswer } from "../use-answer.ts";
import type { CorpusInput } from "./corpus-input.ts";

const TYPING_PAUSE = 200;
const MENUS = [
  { name: "Label", field: "label", counts: "labels" },
  { name: "Type", field: "type", counts: "types" },
  { name: "Split", field: "split", counts: "splits" },
] as const;

/** Shows one passage of one document at a time. The corpus stays in the worker, and is searched there. */
export function DocumentBrowser({ input, summary }: { input: CorpusInput; summary: CorpusSummary }): VNode {
  const [place, setPlace] = useState({ filter: {} as DocumentFilter, document: 0, passage: 0 });
  const filterBy = (change: DocumentFilter): void =>
    setPlace((before) => ({ filter: { ...before.filter, ...change }, document: 0, passage: 0 }));
  // What was chosen in a menu may since have been renamed.
  const filter = { ...place.filter };
  for (const { field, counts } of MENUS) if (!Object.hasOwn(summary[counts], filter[field] ?? "")) filter[field] = "";
  const answer = useAnswer(
    () => input.connection.store((store) => store.browse(input.role, filter, place.document, place.passage)),
    [place, summary],
  );
  const page = answer.value;

  const typing = useRef<ReturnType<typeof setTimeout>>();
  const search = (text: string): void => {
    clearTimeout(typing.current);
    typing.current = setTimeout(() => filterBy({ search: text }), TYPING_PAUSE);
  };
  return (
    <div class="documents">
      <p role="status">
        {page && <strong>{page.id}</strong>}
        {page ? ` · ${page.details.join(" · ")}` : (answer.error ?? ("value" in answer && "No document matches."))}
      </p>
      <Sheet label="Text" html={page?.html ?? ""} />
      <div class="filters">
        <label>
          Search
          <input type="text" {...PRIVATE} onInput={({ currentTarget }) => search(currentTarget.value)} />
        </label>
        {MENUS.map(({ name, field, counts }) => (
          <FilterMenu
            name={name}
            options={Object.keys(summary[counts])}
            value={filter[field] ?? ""}
            onChange={(value) => filterBy({ [field]: value })}
          />
        ))}
      </div>
      {page && (
        <div class="controls">
          <Pager
            noun="Document"
            position={Math.min(place.document, page.documents - 1)}
            count={page.documents}
            onTurn={(document) => setPlace({ ...place, document, passage: 0 })}
          />
          <Pager
            noun="Passage"
            position={Math.min(place.passage, page.passages - 1)}
            count={page.passages}
            onTurn={(passage) => setPlace({ ...place, passage })}
          />
        </div>
      )}
    </div>
  );
}
