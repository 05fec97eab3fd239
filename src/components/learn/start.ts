import { effect } from "@preact/signals";
import { proxy } from "comlink";
import { hydrate } from "preact";
import worker from "../../workers/lessons.ts?worker&url";
import { Connection } from "../connection.ts";
import { keepInTab, reloadIfOvertaken } from "../privacy/tab.ts";
import { archiveOf } from "./archives.ts";
import { Classroom } from "./classroom.ts";
import { type PartKind, partOf } from "./parts.tsx";
import type { TutorConnection } from "./task.ts";

const connection: TutorConnection = new Connection(worker, { open: (tutor) => tutor.fetchWith(proxy(archiveOf)) });
// A widget in another site's page keeps nothing: its storage is that site's, and out of reach of Forget everything.
const isEmbedded = document.body.classList.contains("embedded");

const classroom = new Classroom(connection, isEmbedded ? undefined : keepInTab);

// All are hydrated as they were built, before the link's settings and the kept work change them.
const states = [...document.querySelectorAll<HTMLElement>("[data-built]")].map((place) => {
  const { view, state } = partOf(place.dataset.kind as PartKind, classroom, JSON.parse(place.dataset.built as string));
  hydrate(view, place);
  return state;
});
classroom.open(location.href);
addEventListener("popstate", () => classroom.open(location.href));
effect(() => void document.documentElement.classList.toggle("projector", classroom.form.values.projector));
// In the page's order, which is the order in which the worker then serves them.
for (const state of states) state?.start();
reloadIfOvertaken();
