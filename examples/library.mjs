// node library.mjs CORPUS MODEL
// Trains a CRF on four fifths of an annotated corpus, saves it as MODEL, and scores it on the rest.
import { load, openModel, saveModel, score, tag, train } from "spanbook";

const [corpusPath, modelPath] = process.argv.slice(2);
if (!modelPath) throw new Error("Usage: node library.mjs CORPUS MODEL");

const { documents, warnings } = await load(corpusPath);
for (const { message } of warnings) console.error(message);
const heldOut = documents.filter((_, i) => i % 5 === 0);
const training = documents.filter((_, i) => i % 5 !== 0);

await saveModel(await train(training, { features: "NG,PS,WS" }), modelPath);

const model = await openModel(modelPath);
const predicted = await tag(model, heldOut);
const { strict } = score(heldOut, predicted);
console.log(`Strict micro F1: ${strict.micro.f1?.toFixed(3)}`);

const [{ text, spans }] = predicted;
for (const { start, end, label } of spans) console.log(`${label}\t${text.slice(start, end)}`);
