import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const CLI = fileURLToPath(new URL("../build/cli/main.js", import.meta.url));
const AT_EXIT = 'data:text/javascript,process.on("exit",()=>console.log(JSON.stringify(process.resourceUsage())))';

/** What a command that prints nothing takes. */
export function usageOf(...words: string[]): { seconds: number; gigabytes: number } {
  const printed = execFileSync(process.execPath, ["--import", AT_EXIT, CLI, ...words], { encoding: "utf8" });
  const usage: NodeJS.ResourceUsage = JSON.parse(printed);
  return { seconds: (usage.userCPUTime + usage.systemCPUTime) / 1e6, gigabytes: (usage.maxRSS * 1024) / 1e9 };
}
