import { expect } from "vitest";

/** What the tests do to a page, by WebDriver. Each step waits for its element, and opens the folds around it. */
export function pageOf(driver, origin) {
  const run = (script, ...values) => driver.executeScript(script, ...values);
  const find = async (css) => {
    const element = await driver.wait(() => run((each) => document.querySelector(each), css), 60_000, `No ${css}`);
    await run((inner) => {
      for (const fold of document.querySelectorAll("details")) fold.open ||= fold.contains(inner);
      inner.scrollIntoView({ block: "center" });
    }, element);
    return element;
  };
  const text = (css) => run((each) => [...document.querySelectorAll(each)].map((one) => one.textContent).join(), css);
  const click = async (css) => (await find(css)).click();
  return {
    run,
    find,
    click,
    visit: (address) => driver.get(address),
    async open(path) {
      await driver.get("about:blank");
      await driver.get(origin + path);
      await driver.wait(() => run(() => location.protocol === "http:" && document.readyState === "complete"));
      await run(() => {
        const create = URL.createObjectURL;
        const blobs = new Map();
        URL.createObjectURL = (blob) => {
          const address = create(blob);
          blobs.set(address, blob);
          return address;
        };
        // WebDriver has no downloads, so the file is taken where it would be saved.
        HTMLAnchorElement.prototype.click = function () {
          window.saved = blobs.get(this.href);
        };
      });
    },
    type: async (css, keys) => (await find(css)).sendKeys(keys),
    shows: (css, pattern) => expect.poll(() => text(css), { timeout: 60_000, interval: 250 }).toMatch(pattern),
    async choose(css, value) {
      const change = (control, to) => {
        control.value = to;
        control.dispatchEvent(new Event("change"));
      };
      await run(change, await find(css), value);
    },
    /** `files` has contents by path. */
    async give(css, files) {
      const hand = (input, entries) => {
        const transfer = new DataTransfer();
        for (const [path, base64] of entries) {
          const file = new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], path.split("/").at(-1));
          transfer.items.add(file);
        }
        input.files = transfer.files;
        input.dispatchEvent(new Event("change"));
      };
      const entries = Object.entries(files).map(([path, content]) => [path, Buffer.from(content).toString("base64")]);
      await run(hand, await find(css), entries);
    },
    async download(css) {
      await run(() => delete window.saved);
      await click(css);
      const bytes = async () => window.saved && [...new Uint8Array(await window.saved.arrayBuffer())];
      return Buffer.from(await driver.wait(() => run(bytes), 60_000, `Nothing was saved by ${css}`));
    },
  };
}
