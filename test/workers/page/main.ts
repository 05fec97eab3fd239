import { memoryFile } from "../../../src/lib/corpus/source.ts";
import { workerTagger } from "../../../src/workers/inference-client.ts";
import { spawnWorker } from "../../../src/workers/spawn.ts";
import workerUrl from "./worker.ts?worker&url";

Object.assign(window, {
  devices: [],
  openTagger: (files, options) =>
    workerTagger(
      files.map(({ path, bytes }) => memoryFile(path, bytes)),
      () => spawnWorker(workerUrl),
      { ...options, onDevice: (device, reason) => window.devices.push({ device, reason }) },
    ),
});
