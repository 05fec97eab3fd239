import { strToU8 } from "fflate";
import { zipOf } from "../zip.ts";

const INSTRUCTIONS = `To test these models on your annotated notes, unzip this file, install Spanbook, and run:

    spanbook score --gold NOTES --model models --counts counts.json

If your labels have other names than the models', add --map OLD=NEW for each.

Send back counts.json. It holds the labels' names, a hash of each model, and for each patient or document how many
entities each model found, made up and missed. It holds no text and no id.
`;

export function modelsZip(models: readonly [name: string, bytes: Uint8Array][]): Blob {
  const files = models.map(([name, bytes]) => [`models/${name}`, bytes] as const);
  return zipOf([["README.txt", strToU8(INSTRUCTIONS)], ...files], { compress: false });
}
