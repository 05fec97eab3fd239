import { expose } from "comlink";
import { identifiersIn } from "../lib/demos/deidentify.ts";
import { DEFAULT_MODEL } from "../lib/pipeline/levels.ts";
import { openModel } from "../lib/pipeline/model.ts";
import { fetchDefault } from "../platform/browser/default.ts";
import { holdLifeline } from "../platform/browser/lifeline.ts";

const model = fetchDefault(DEFAULT_MODEL, new AbortController().signal).then((stored) => openModel(stored, {}));
const service = { identifiersIn: async (text: string) => identifiersIn(await model, text) };

export type NoteService = typeof service;

expose(service);
holdLifeline();
