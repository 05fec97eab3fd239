// Builds what the package holds. It is npm's `prepare`, the one script that runs for a tarball and a git URL alike.
import { existsSync, mkdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./stamp.mjs";
import { buildSite, prepareCli } from "./steps.mjs";

/** npm also runs this whenever it installs a checkout's own dependencies, and that needs no build. */
function isWanted({ npm_command: command, npm_config_local_prefix: project = root }) {
  const isOwn = existsSync(project) && realpathSync(project) === realpathSync(root);
  return !isOwn || ["pack", "publish", "link"].includes(command);
}

async function writeDeclarations() {
  const { default: ts } = await import("typescript");
  mkdirSync(join(root, "build/types"), { recursive: true });
  const exported = readFileSync(join(root, "src/api/index.ts"), "utf8").match(/(?<=from "\.\/)[\w-]+/g);
  for (const name of ["index", ...exported]) {
    const fileName = join(root, `src/api/${name}.ts`);
    const { outputText, diagnostics } = ts.transpileDeclaration(readFileSync(fileName, "utf8"), { fileName });
    if (diagnostics.length)
      throw new Error(`${fileName}: ${ts.flattenDiagnosticMessageText(diagnostics[0].messageText, " ")}`);
    writeFileSync(join(root, `build/types/${name}.d.ts`), outputText.replaceAll('.ts"', '.js"'));
  }
}

// npm prepares its clone of a git URL with the flags that it was given. With --global it links to that clone, deletes
// it, and reports success.
const {
  _PACOTE_NO_PREPARE_: isNpmsClone,
  npm_config_global: isGlobal,
  npm_config_install_links: isCopied,
} = process.env;
if (isNpmsClone && isGlobal && !isCopied) {
  console.error(
    "npm cannot build a git URL with --global. Run `npm pack URL`, and install the tarball that it writes.",
  );
  process.exit(1);
}

if (isWanted(process.env)) {
  await prepareCli();
  await writeDeclarations();
  // The package holds no encoders or corpora, so none are fetched. Without a list of encoders, `serve` turns to the cache.
  if (await buildSite({ SPANBOOK_ENCODERS: "none", SPANBOOK_DATASETS: "none" }))
    rmSync(join(root, "dist/models"), { recursive: true });
}
