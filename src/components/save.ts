import { element } from "./dom.ts";

export function saveAs(name: string, file: Blob): void {
  const link = element("a", { href: URL.createObjectURL(file), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
