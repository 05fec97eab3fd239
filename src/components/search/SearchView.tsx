import { render, type VNode } from "preact";
import { Search } from "./search.ts";

function SearchView({ search, onClose }: { search: Search; onClose(): void }): VNode {
  return (
    <search>
      <div>
        <input
          type="search"
          aria-label="Words to find"
          placeholder="Search the site"
          autocomplete="off"
          spellcheck={false}
          onInput={({ currentTarget }) => search.find(currentTarget.value)}
          onKeyDown={({ key }) => key === "Escape" && onClose()}
        />
        <button type="button" class="link" onClick={onClose}>
          Close
        </button>
      </div>
      <p role="status">{search.status.value}</p>
      <ol>
        {search.hits.value.map(({ url, title, page, excerpt }) => (
          <li key={url}>
            <a href={url} onClick={onClose}>
              {title}
            </a>{" "}
            <small>{page}</small>
            <p dangerouslySetInnerHTML={{ __html: excerpt }} />
          </li>
        ))}
      </ol>
    </search>
  );
}

const search = new Search();

export function openSearch(dialog: HTMLDialogElement): void {
  render(<SearchView search={search} onClose={() => dialog.close()} />, dialog);
  dialog.showModal();
}
