/** Milliseconds for the browser's report, which comes a moment after the request has failed. */
const PATIENCE = 3000;

/**
 * Tries to fetch an address, and says whether the content security policy stopped that. A failure alone would not show
 * it, since a request also fails when nobody answers.
 */
export function isRefused(address: string): Promise<boolean> {
  return new Promise((resolve) => {
    self.addEventListener("securitypolicyviolation", ({ effectiveDirective, disposition, blockedURI }) => {
      const isOurs = blockedURI.startsWith(new URL(address).origin);
      if (isOurs && effectiveDirective === "connect-src" && disposition === "enforce") resolve(true);
    });
    fetch(address, { mode: "no-cors" }).then(
      () => resolve(false),
      () => setTimeout(() => resolve(false), PATIENCE),
    );
  });
}
