import { removeStoredEncoders } from "../shared/encoder/hosted.ts";
import { deleteKept, keptDatabases } from "./databases.ts";
import { notify } from "./notice.ts";
import { reloadWithout } from "./tab.ts";
import { stopWarning } from "./unsaved.ts";

const OUTCOMES = {
  here: "Everything is forgotten: kept files and results, downloaded encoders, and what the site's open tabs held.",
  elsewhere: "This page was emptied, because Forget everything was pressed in another tab.",
  failed:
    "Something that was kept could not be deleted. Close the site's other tabs and press Forget everything again, " +
    "or clear the site's data in the browser's settings.",
};

type Outcome = keyof typeof OUTCOMES;

const hooks: (() => void | Promise<void>)[] = [];
/** Made in the page alone: it would keep a build's process alive. */
let channel: BroadcastChannel | undefined;

/** `hook` lets go of whatever would hold up a deletion. Memory needs none, since the page is then loaded afresh. */
export function onForgetting(hook: () => void | Promise<void>): void {
  hooks.push(hook);
}

export async function forgetEverything(): Promise<void> {
  channel?.postMessage("forget");
  await letGo();
  const deletions = await Promise.allSettled([removeStoredEncoders(), ...(await keptDatabases()).map(deleteKept)]);
  restart(deletions.every(({ status }) => status === "fulfilled") ? "here" : "failed");
}

/** Every page does this. It also says what happened, if that is why the page was loaded. */
export function listenForForgetting(): void {
  channel = new BroadcastChannel("spanbook-forget");
  channel.addEventListener("message", () => letGo().then(() => restart("elsewhere")));
  const outcome: Outcome | undefined = history.state?.forgotten;
  if (!outcome) return;
  history.replaceState(null, "");
  notify(OUTCOMES[outcome]);
}

async function letGo(): Promise<void> {
  stopWarning();
  await Promise.allSettled(hooks.map(async (hook) => hook()));
}

function restart(outcome: Outcome): void {
  history.replaceState({ forgotten: outcome }, "");
  reloadWithout();
}
