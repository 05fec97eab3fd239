// Numbers and lists in words. Nothing here depends on the device's locale, so a page reads the same everywhere.

export function thousands(value: number): string {
  return String(Math.round(value)).replace(/\B(?=(\d{3})+$)/g, ",");
}

export function counted(count: number, singular: string, plural = `${singular}s`): string {
  return `${thousands(count)} ${count === 1 ? singular : plural}`;
}

/** A score to some decimals, with a true minus sign. An undefined one is N/A. */
export function decimal(value: number | null | undefined, digits = 3): string {
  if (value === null || value === undefined || !Number.isFinite(value)) return "N/A";
  return value
    .toFixed(digits)
    .replace(/^-(?=[0.]*$)/, "")
    .replace("-", "−");
}

export function signed(value: number | null | undefined, digits = 3): string {
  const text = decimal(value, digits);
  return /^[\d.]*[1-9]/.test(text) ? `+${text}` : text;
}

export function percent(share: number | null | undefined, digits = 1): string {
  return share === null || share === undefined ? "N/A" : `${decimal(100 * share, digits)}%`;
}

export function listed(items: readonly string[], conjunction = "and"): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}`;
}

export function duration(seconds: number): string {
  if (seconds < 55) return `${seconds < 10 ? Math.max(1, Math.round(seconds)) : 5 * Math.round(seconds / 5)} s`;
  return seconds < 5400 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function megabytes(bytes: number): string {
  return `${decimal(bytes / 1e6, 1)} MB`;
}

/** A reader's text, short and on one line, for use in a message. */
export function quoted(text: string): string {
  return JSON.stringify(text.length > 60 ? `${text.slice(0, 60)}…` : text);
}

export function someOf(names: readonly string[], most = 5): string {
  return names.slice(0, most).join(", ") + (names.length > most ? ` and ${names.length - most} more` : "");
}

export function memorySize(bytes: number): string {
  return bytes < 1e9 ? wholeMegabytes(bytes) : `${decimal(bytes / 1e9, 1)} GB`;
}

/** For limits and what is held against them. It rounds up, so that a size over a limit never reads as that limit. */
export function wholeMegabytes(bytes: number): string {
  return `${Math.ceil(bytes / 1e6)} MB`;
}
