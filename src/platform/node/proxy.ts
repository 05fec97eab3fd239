import { EnvHttpProxyAgent } from "undici";
import { InputError } from "../../lib/core/errors.ts";

/** Makes requests through the proxy that the environment names, if any. */
export function proxyAgent(options?: EnvHttpProxyAgent.Options): EnvHttpProxyAgent {
  try {
    // Proxies commonly tunnel to port 443 alone.
    return new EnvHttpProxyAgent({ proxyTunnel: false, ...options });
  } catch {
    throw new InputError("HTTPS_PROXY or HTTP_PROXY is not an address.", "Write it as http://proxy.example:8080.");
  }
}
