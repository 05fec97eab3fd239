/** A corpus picker at work, or the switch that is bringing back kept files. */
const READING = '[data-corpus][aria-busy], [data-keep="restoring"]';

export function isReadingFiles(bench: HTMLElement): boolean {
  return bench.querySelector(READING) !== null;
}

export function filesRead(bench: HTMLElement): Promise<void> {
  return new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (isReadingFiles(bench)) return;
      observer.disconnect();
      resolve();
    });
    observer.observe(bench, { subtree: true, attributeFilter: ["aria-busy", "data-keep"] });
  });
}
