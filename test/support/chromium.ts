import { chromium } from "playwright-core";
import { findBrowser } from "../../scripts/browser.mjs";

/** Optimising ONNX Runtime takes far longer than running the tests' tiny models. Our kernels still pass this budget. */
const OPTIMISE_LATER = "--js-flags=--wasm-tiering-budget=250000000";

/** `gpu` is "--disable-gpu" or "--enable-unsafe-webgpu". The browser ends with this process, if not closed before. */
export function launchChromium(gpu) {
  return chromium.launch({ executablePath: findBrowser(), args: [gpu, OPTIMISE_LATER], handleSIGTERM: false });
}
