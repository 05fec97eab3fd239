import { list } from "./list.ts";

/** An organ's normal description, and the chronic findings that a patient may have instead. */
interface Organ {
  heading: string;
  /** The share of patients with a chronic finding here. */
  rate: number;
  /** A template; empty when normality goes unsaid. */
  normal: string;
  /**
   * Noun phrases, from common to rare. One that starts with "!" also reaches the impression. Brackets only vary the
   * wording; facts are slots that stay fixed for the patient: {s} a side, {mm} 3 to 9, {cm} 1.1 to 3.4, {grade},
   * {pole}, and the levels {cervical}, {thoracic} and {lumbar}.
   */
  findings: string[];
}

export function organ(heading: string, rate: number, normal: string, findings: string): Organ {
  return { heading, rate, normal, findings: list(findings) };
}
