// Packs Spanbook, installs the tarball outside the checkout, and uses it there.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { after, before, test } from "node:test";
import { filesOf } from "../scripts/site-files.mjs";
import { root } from "../scripts/stamp.mjs";

const scratch = mkdtempSync(join(tmpdir(), "spanbook-package-"));
const [project, cache] = [join(scratch, "project"), join(scratch, "cache")];
const [installed, bin] = [join(project, "node_modules/spanbook"), join(project, "node_modules/.bin/spanbook")];
const run = (command, args, cwd = project) => execFileSync(command, args, { cwd, encoding: "utf8", stdio: "pipe" });
let packed;

before(() => {
  const [{ filename, files }] = JSON.parse(run("npm", ["pack", "--json", "--pack-destination", scratch], root));
  packed = files.map(({ path }) => path).sort();
  mkdirSync(project);
  writeFileSync(join(project, "package.json"), '{"type": "module"}');
  run("npm", ["install", "--prefer-offline", "--no-audit", "--no-fund", join(scratch, filename)]);
});
after(() => rmSync(scratch, { recursive: true }));

/** Runs `spanbook serve` for as long as `visit` takes, and gives what it wrote to standard error. */
async function serving(hub, visit) {
  const variables = { HF_ENDPOINT: hub, XDG_CACHE_HOME: cache, SPANBOOK_MODELS: "", SPANBOOK_ENCODERS: "" };
  const server = spawn(bin, ["serve", "--port", "0"], { cwd: project, env: { ...process.env, ...variables } });
  const messages = text(server.stderr);
  const failure = once(server, "exit").then(async () => assert.fail(await messages));
  try {
    const [site] = String(await Promise.race([once(server.stdout, "data"), failure])).match(/http:\S+/);
    await visit((path) => fetch(site + path));
  } finally {
    server.kill();
  }
  return messages;
}

test("the tarball holds the site and the default de-identifier, and no encoders, corpora, tests or sources", () => {
  for (const path of ["dist/index.html", "dist/_headers", "dist/.nojekyll", "build/default/crf.model"])
    assert(packed.includes(path), path);
  assert.deepEqual(
    packed.filter((path) => /^(test|src|dist\/models|dist\/datasets)\/|\.(safetensors|onnx)$/.test(path)),
    [],
  );
});

test("a study runs", () => {
  run(bin, "run deid --preset quick --type MA --only custom --families PS --out results".split(" "));
  assert.match(readFileSync(join(project, "results/custom.csv"), "utf8"), /\b0\.\d+/);
  assert.match(readFileSync(join(project, "results/custom.svg"), "utf8"), /<svg/);
});

test("the site is served, with an encoder that is fetched once into the user's cache", async (context) => {
  let isUp = false;
  const hub = createServer(({ url }, response) => {
    if (!isUp) return response.destroy();
    if (url.includes("/tree/")) return response.end('[{"path": "model.safetensors", "size": 7}]');
    response.end(url.startsWith("/api/") ? '{"siblings": [{"rfilename": "model.safetensors"}]}' : "weights");
  });
  await once(hub.listen(0, "127.0.0.1"), "listening");
  context.after(() => hub.close());
  const address = `http://127.0.0.1:${hub.address().port}`;
  const untouched = readdirSync(project);

  const messages = await serving(address, async (get) => {
    assert.match(await (await get("deid/")).text(), /id="table-1"/);
    assert.deepEqual(await (await get("models/index.json")).json(), { encoders: [] });
  });
  assert.match(messages, /goes without .*Check the network/);
  for (isUp of [true, false]) {
    await serving(address, async (get) => {
      const { encoders } = await (await get("models/index.json")).json();
      assert.equal(await (await get(`models/${encoders[0].files[0].chunks[0].name}`)).text(), "weights");
    });
  }
  assert(existsSync(join(cache, "spanbook/models")));
  assert.deepEqual(readdirSync(project), untouched);
  assert.deepEqual(
    filesOf(installed).filter((path) => !path.startsWith("node_modules/")),
    packed,
  );
});

test("training on a GPU says which package it lacks", () => {
  const args = ["train", join(installed, "dist/samples/notes.jsonl"), "--model", "transformer", "--device", "gpu"];
  assert.throws(() => run(bin, [...args, "--out", "gpu"]), /error: No GPU can be used .*npm install webgpu\n$/);
});

test("the library's example runs, and nothing else can be imported", () => {
  copyFileSync(join(installed, "examples/library.mjs"), join(project, "library.mjs"));
  const output = run(process.execPath, ["library.mjs", join(installed, "dist/samples/notes.jsonl"), "notes.model"]);
  assert.match(output, /^Strict micro F1: \d/);
  const script = 'await import("spanbook/build/cli/main.js")';
  assert.throws(() => run(process.execPath, ["--input-type=module", "-e", script]), /ERR_PACKAGE_PATH_NOT_EXPORTED/);
});

for (const [module, moduleResolution] of [
  ["nodenext", "nodenext"],
  ["esnext", "bundler"],
]) {
  test(`its types stand alone under ${moduleResolution} resolution`, () => {
    copyFileSync(join(root, "test/fixtures/consumer/consumer.ts"), join(project, "consumer.ts"));
    const compilerOptions = {
      module,
      moduleResolution,
      strict: true,
      noEmit: true,
      target: "es2022",
      lib: ["es2022"],
      types: [],
    };
    writeFileSync(join(project, "tsconfig.json"), JSON.stringify({ compilerOptions, files: ["consumer.ts"] }));
    execFileSync(process.execPath, [join(root, "node_modules/typescript/bin/tsc"), "-p", project], {
      stdio: "inherit",
    });
  });
}
