import type { Kit } from "../question.ts";
import { fineTuningWidget } from "./fine-tuning.ts";
import { maskedWidget } from "./masked.ts";
import { piecesWidget, vocabularyWidget } from "./pieces.ts";
import { newVector, piecesSaved, splitWord, unknownWords } from "./questions.ts";

export const kit: Kit = {
  widgets: {
    "word-pieces": piecesWidget,
    vocabulary: vocabularyWidget,
    "masked-word": maskedWidget,
    "fine-tuning": fineTuningWidget,
  },
  predictions: { "unknown-words": unknownWords },
  exercises: { "split-word": splitWord, "pieces-saved": piecesSaved, "new-vector": newVector },
};
