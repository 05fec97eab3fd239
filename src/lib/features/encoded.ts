import { Interner, IntList } from "../core/collections.ts";
import { type Segmentable, type Sentence, sentencesOf } from "../text/sentences.ts";

/** The farthest offset at which a channel may be read. */
export const REACH = 2;
/** Cells between sentences, enough for a bigram that starts that far away. */
const PADDING = REACH + 1;
/** The symbol of those cells, in every layer. */
export const EDGE = 0;
/** Its name. No token is empty, so this cannot be mistaken for one. */
const EDGE_NAME = "";

/** Numbered things with names: words, say, or bigrams. */
export interface Symbols {
  symbols: number;
  nameOf(symbol: number): string;
  /** Set when each is a pair, whose name is those of its parts with a space between. No name of `right` holds one. */
  pairs?: { left: Symbols; right: Symbols; firsts: Int32Array; seconds: Int32Array };
}

/** One symbol for each position of an `EncodedText`: its word, say, or the bigram that starts there. */
export interface SymbolLayer extends Symbols {
  /** [positions] */
  ids: Int32Array;
}

/** Documents laid end to end as numbered positions, with `PADDING` around each sentence. */
export class EncodedText {
  readonly documents: readonly Segmentable[];
  /** [documents + 1]: each document's first sentence. */
  readonly firstSentence: Int32Array;
  /** [sentences + 1]: each sentence's first position. */
  readonly firstPosition: Int32Array;
  /** [positions]: where each token starts in its document. */
  readonly starts: Int32Array;
  readonly words: SymbolLayer;

  constructor(documents: readonly Segmentable[]) {
    const words = new Interner([EDGE_NAME]);
    const [ids, starts, firstSentence, firstPosition] = Array.from({ length: 4 }, () => new IntList());
    const add = (word: number, start: number): void => {
      ids.push(word);
      starts.push(start);
    };
    const pad = (): void => {
      for (let i = 0; i < PADDING; i++) add(EDGE, 0);
      firstPosition.push(ids.length);
    };
    pad();
    firstSentence.push(0);
    for (const document of documents) {
      for (const sentence of sentencesOf(document)) {
        for (const { start, end } of sentence) add(words.add(document.text.slice(start, end)), start);
        pad();
      }
      firstSentence.push(firstPosition.length - 1);
    }
    this.documents = documents;
    this.firstSentence = firstSentence.toArray();
    this.firstPosition = firstPosition.toArray();
    this.starts = starts.toArray();
    this.words = layerOf(ids.toArray(), words);
  }

  lengthOf(sentence: number): number {
    return this.firstPosition[sentence + 1] - this.firstPosition[sentence] - PADDING;
  }

  /** The numbers of a document's sentences. */
  sentencesIn(document: number): number[] {
    const first = this.firstSentence[document];
    return Array.from({ length: this.firstSentence[document + 1] - first }, (_, i) => first + i);
  }

  tokensOf(sentence: number): Sentence {
    const tokens: Sentence = [];
    const first = this.firstPosition[sentence];
    for (let at = first, last = first + this.lengthOf(sentence); at < last; at++) {
      tokens.push({ start: this.starts[at], end: this.endOf(at) });
    }
    return tokens;
  }

  endOf(position: number): number {
    return this.starts[position] + this.words.nameOf(this.words.ids[position]).length;
  }

  /** A layer whose symbol is a function of the word. */
  wordLayer(symbolOf: (word: string) => string): SymbolLayer {
    const names = new Interner([EDGE_NAME]);
    const symbols = new Int32Array(this.words.symbols);
    for (let word = 1; word < symbols.length; word++) symbols[word] = names.add(symbolOf(this.words.nameOf(word)));
    const words = this.words.ids;
    const ids = new Int32Array(words.length);
    for (let at = 0; at < ids.length; at++) ids[at] = symbols[words[at]];
    return layerOf(ids, names);
  }

  /** A layer with one symbol for all tokens of a sentence. `symbolsOf` names one for each sentence of a document. */
  sentenceLayer(symbolsOf: (text: string, sentences: Sentence[]) => string[]): SymbolLayer {
    const names = new Interner([EDGE_NAME]);
    const ids = new Int32Array(this.words.ids.length);
    this.documents.forEach(({ text }, document) => {
      const sentences = this.sentencesIn(document);
      const symbols = symbolsOf(
        text,
        sentences.map((sentence) => this.tokensOf(sentence)),
      );
      sentences.forEach((sentence, i) => {
        const first = this.firstPosition[sentence];
        ids.fill(names.add(symbols[i]), first, first + this.lengthOf(sentence));
      });
    });
    return layerOf(ids, names);
  }
}

function layerOf(ids: Int32Array, names: Interner): SymbolLayer {
  return { ids, symbols: names.values.length, nameOf: (symbol) => names.values[symbol] };
}
