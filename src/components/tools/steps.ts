import { computed } from "@preact/signals";

function openStep(id: string): HTMLDetailsElement | null | undefined {
  const step = document.getElementById(id)?.closest<HTMLDetailsElement>(".tool-step");
  if (step) step.open = true;
  return step;
}

/** Opens the Step.astro that holds the element `id`, if one does, and goes there. */
export function showStep(id: string): void {
  openStep(id)?.scrollIntoView();
}

/** Opens each step once it has something to show, such as files that were kept. */
export function openStepsWhen(conditions: Record<string, () => boolean>): void {
  for (const [id, holds] of Object.entries(conditions)) computed(holds).subscribe((isSo) => isSo && openStep(id));
}
