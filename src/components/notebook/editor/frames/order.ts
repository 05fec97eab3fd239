import type { Request } from "../../../../workers/sandbox/protocol.ts";

export interface SandboxJob {
  /** The worker's whole script. Nothing can be fetched where it runs. */
  bundle: string;
  request: Request;
}

/** From the page to the host frame. With a job it starts run `id`, which answers on the port; without, it ends it. */
export interface SandboxRequest {
  id: number;
  job?: SandboxJob;
}
