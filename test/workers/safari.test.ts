import { expect, test } from "vitest";
import { avoidsAsyncify } from "../../src/platform/browser/safari.ts";

const MAC = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 (KHTML, like Gecko)";

test.each([
  ["Safari 18", `${MAC} Version/18.6 Safari/605.1.15`, undefined, true],
  ["Safari 17 on a phone", `${MAC} Version/17.4 Mobile/15E148 Safari/604.1`, undefined, true],
  ["Safari 18 with WebGPU turned on", `${MAC} Version/18.6 Safari/605.1.15`, {}, false],
  ["Safari 26", `${MAC} Version/26.0 Safari/605.1.15`, undefined, false],
  ["Chrome", `${MAC} Chrome/140.0.0.0 Safari/537.36`, undefined, false],
  [
    "Android's web view",
    "Mozilla/5.0 (Linux; Android 14; wv) Version/4.0 Chrome/140.0 Safari/537.36",
    undefined,
    false,
  ],
])("whether %s avoids asyncify", (_, userAgent, gpu, expected) => {
  expect(avoidsAsyncify({ userAgent, gpu })).toBe(expected);
});
