import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";

const CLI = fileURLToPath(new URL("../../build/cli/main.js", import.meta.url));

/** Serves the built site for all the browser tests. */
export default async function serve(project) {
  const server = spawn(process.execPath, [CLI, "serve", "--port", "0"], { stdio: ["ignore", "pipe", "inherit"] });
  const [announcement] = await Promise.race([once(server.stdout, "data"), once(server.stdout, "end")]);
  if (!announcement) throw new Error("The site could not be served. Run `npm run build`.");
  project.provide("origin", String(announcement).match(/http:[^\n]+\d/)[0]);
  return () => server.kill();
}
