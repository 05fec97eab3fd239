// node scripts/setup.mjs [site] [browser]
import { prepareCli, prepareSite } from "./steps.mjs";

await prepareCli();
if (process.argv.includes("site")) await prepareSite();
if (process.argv.includes("browser")) await (await import("./browser.mjs")).installBrowser();
