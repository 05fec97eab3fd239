import { computed } from "@preact/signals";
import type { PickedFile } from "../../lib/cells/corpus-store.ts";
import { SYNTHETIC } from "../../lib/cells/evidence.ts";
import type { Exhibit } from "../../lib/cells/exhibit.ts";
import { resolveSettings, type Settings } from "../../lib/core/parameters.ts";
import { Keeper, type KeptPart } from "../privacy/keeper.ts";
import { corporaPart } from "../privacy/parts.ts";
import { warnWhile } from "../privacy/unsaved.ts";
import type { CellResult } from "./cell.ts";
import { OWN_DATA } from "./description.ts";
import type { NotebookPage } from "./page.ts";

interface KeptExhibit extends CellResult {
  /** The data that it was computed on. Version 1 may lack it, and the exhibit is then of generated text or the reader's. */
  data?: string;
}

/** Joins a notebook to the switch that keeps its settings, files, finished jobs and exhibits. */
export function keepNotebook(page: NotebookPage): Keeper {
  const { cells, connection, queue, settings } = page;
  const jobs: KeptPart = {
    onSwitch: (database) => connection.keepJobs(database, (error) => keeper.complain(error)),
    onGone() {
      // A job that finished later would be kept, and it may hold words of the files.
      page.interrupt();
      connection.releaseJobs();
    },
  };
  const keeper = new Keeper([jobs, settingsPart(page), exhibitsPart(page), inputsPart(page)]);
  connection.watch(() => keeper.changed());
  const held = computed(() => [
    settings.values,
    settings.data.value,
    page.revision,
    ...cells.map(({ results }) => results.value),
  ]);
  held.subscribe(() => keeper.changed());
  warnWhile(() => queue.isBusy);
  return keeper;
}

/** Settings in the link that opened the page come first. */
function settingsPart({ settings, description }: NotebookPage): KeptPart {
  return {
    notes: () => ({ settings: settings.values, data: settings.data.value }),
    async restore({ notes, files }) {
      const hasCorpus = [...files.keys()].some((key) => key.startsWith("corpus/"));
      const kept = notes.data ?? (hasCorpus ? OWN_DATA : SYNTHETIC.id);
      const data = [OWN_DATA, ...description.evidence.map(({ id }) => id)].find((id) => id === kept);
      try {
        if (!location.search)
          settings.update(resolveSettings(description.parameters, notes.settings as Settings), data);
      } catch {
        // A value that is no longer on offer leaves the defaults.
      }
      return true;
    },
  };
}

function exhibitsPart({ cells, connection, settings }: NotebookPage): KeptPart {
  /** Exhibits of files that are gone. They stay on the page, out of date, but name labels and so are not kept. */
  const orphans = new WeakSet<Exhibit>();
  const held = (): KeptExhibit[] =>
    cells
      .flatMap(({ results }) => [...results.value].map(([data, { exhibit, inputs }]) => ({ exhibit, inputs, data })))
      .filter(({ exhibit }) => !orphans.has(exhibit));
  return {
    notes: () => Object.fromEntries(held().map((each) => [`exhibit/${each.data}/${each.exhibit.id}`, each])),
    hasWork: () => held().length > 0,
    onGone() {
      for (const { exhibit, inputs } of held()) if (inputs) orphans.add(exhibit);
    },
    async restore({ notes }) {
      let isBack = true;
      for (const [key, kept] of Object.entries(notes)) {
        if (!key.startsWith("exhibit/")) continue;
        const { exhibit, inputs, data = exhibit.record.synthetic ? SYNTHETIC.id : OWN_DATA } = kept as KeptExhibit;
        const cell = cells.find(({ id }) => id === exhibit.id);
        const rendering = await connection
          .call((remote) => remote.render(exhibit, false, settings.values))
          .catch(() => undefined);
        if (!cell || !rendering) isBack = false;
        else if (!cell.results.value.has(data))
          cell.accept(data, { exhibit, inputs }, rendering, data === settings.data.value);
      }
      return isBack;
    },
  };
}

/** Corpora, vectors, terms and the choice of encoder, which one name stands for. */
function inputsPart(page: NotebookPage): KeptPart {
  const { extras } = page;
  const corpora = corporaPart(page.connection);
  const files = (): [string, PickedFile[]][] => [
    ...corpora.files(),
    ...extras.files.map(([role, picked]): [string, PickedFile[]] => [`extra/${role}`, picked]),
  ];
  return {
    files,
    notes: () => ({ ...corpora.notes(), inputs: page.revision, encoder: extras.encoderKey }),
    hasWork: () => corpora.hasWork() || extras.files.length > 0,
    async restore(kept) {
      let isBack = await corpora.restore(kept);
      for (const [key, picked] of kept.files) {
        const [kind, role] = key.split("/");
        if (kind === "extra" && !(await extras.use(role, picked))) isBack = false;
      }
      const hasEncoder = await extras.chooseEncoder(String(kept.notes.encoder ?? ""));
      const isSame = files().every(([key, picked]) => kept.files.get(key) === picked);
      // Under the name that they had, exhibits that were made from them count as current.
      if (isBack && isSame && hasEncoder && kept.isWhole && kept.notes.inputs)
        page.revision = String(kept.notes.inputs);
      return isBack;
    },
  };
}
