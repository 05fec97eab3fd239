import { isRefused } from "./refusal.ts";

self.onmessage = async ({ data: address }) => postMessage(await isRefused(address));
