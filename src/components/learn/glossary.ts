export interface GlossaryEntry {
  id: string;
  term: string;
  /** The number of the lesson that introduces it. */
  lesson: number;
  meaning: string;
}

const ENTRIES: [id: string, term: string, lesson: number, meaning: string][] = [
  [
    "annotation",
    "Annotation",
    1,
    "Marking the entities in a text, or the marks themselves. In this course the marks are generated along with the text.",
  ],
  [
    "anova",
    "ANOVA",
    8,
    "Analysis of variance. It asks whether the means of several groups lie further apart than the spread within the groups would lead one to expect.",
  ],
  ["bert", "BERT", 7, "A transformer that is pretrained by guessing hidden word pieces."],
  [
    "bilstm",
    "BiLSTM",
    7,
    "A neural network that reads a sentence once from each end, carrying a memory of what it has read.",
  ],
  ["bio", "BIO tags", 1, "One tag for each token: B begins an entity, I is inside one, and O is outside them all."],
  [
    "bootstrap",
    "Bootstrap",
    8,
    "Drawing new test sets from the one at hand, with repeats allowed, to see how much a score depends on which documents were tested.",
  ],
  [
    "brown",
    "Brown clusters",
    3,
    "A tree of words, built by joining again and again the two groups that stand among the most similar neighbours.",
  ],
  ["corpus", "Corpus", 1, "A collection of documents. The plural is corpora."],
  [
    "cosine",
    "Cosine similarity",
    6,
    "How far two lists of weights have the same proportions: 1 when they do exactly, and 0 when they share nothing.",
  ],
  [
    "crf",
    "CRF",
    4,
    "Conditional random field. A model that scores whole sequences of tags, from each token's features and from the transitions between tags.",
  ],
  [
    "cross-validation",
    "Cross-validation",
    5,
    "Dealing documents into folds, and testing on each fold in turn a model that was trained on the others.",
  ],
  [
    "de-identification",
    "De-identification",
    1,
    "Finding and removing whatever in a record could tell who the patient is.",
  ],
  [
    "development-set",
    "Development set",
    5,
    "Documents that are kept out of training and used to choose settings, so that the test set chooses nothing.",
  ],
  [
    "strategies",
    "Direct, refined, local",
    6,
    "Three ways to get a model for a new site: use another site's as it is, train that one further on local notes, or train on local notes alone.",
  ],
  [
    "encoder",
    "Encoder",
    7,
    "The part of a transformer that turns word pieces into vectors which depend on their context.",
  ],
  [
    "entity",
    "Entity",
    1,
    "A stretch of text that names something of interest, such as a person, a date or a tumor's size.",
  ],
  [
    "ecr",
    "Entity coverage ratio (ECR)",
    6,
    "How well training prepares a model for one test string: 0 if it was never an entity there, and 1 if it always has one and the same label.",
  ],
  ["f1", "F1", 2, "The harmonic mean of precision and recall. It is high only when both are."],
  [
    "errors",
    "False positive, false negative",
    2,
    "A false positive is a prediction that matches no gold entity. A false negative is a gold entity that no prediction matches. A match is a true positive.",
  ],
  ["feature", "Feature", 3, "A small fact about a token that a model can weigh, such as “ends in -son”."],
  ["fine-tuning", "Fine-tuning", 7, "Training a pretrained model further, on labelled examples of one task."],
  [
    "gold",
    "Gold standard",
    2,
    "The annotations that are treated as right when a model is scored. They can hold mistakes.",
  ],
  [
    "interval",
    "Interval (95% confidence)",
    8,
    "A range of values that fit the data, made by a method that catches the true value in about 95 of 100 studies.",
  ],
  [
    "kappa",
    "Kappa (Cohen's)",
    1,
    "Agreement beyond chance between two markings: 1 is perfect, and 0 is what chance would give.",
  ],
  ["label", "Label", 1, "The kind of an entity, such as NAME or DATE."],
  [
    "lattice",
    "Lattice",
    4,
    "A grid with a box for every tag at every token. A path through it is one way to tag the sentence.",
  ],
  [
    "leakage",
    "Leakage",
    5,
    "Information about the test data that reaches a model in training, and makes it look better than it is.",
  ],
  ["learning-curve", "Learning curve", 5, "A model's score, plotted against the amount of training data."],
  ["loss", "Loss", 4, "A number for how badly a model fits its training data. Training tries to lower it."],
  [
    "averages",
    "Micro and macro averages",
    2,
    "Micro adds up the counts of all labels and scores once. Macro scores each label and takes the mean.",
  ],
  ["model", "Model", 1, "A program whose behaviour is set by numbers that are learned from examples."],
  ["ner", "Named entity recognition (NER)", 1, "Finding the entities in a text, and giving each a label."],
  ["overfitting", "Overfitting", 4, "Learning the accidents of the training data, which do not hold for new text."],
  [
    "p-value",
    "p-value",
    8,
    "How often luck alone would give a gap at least as large as the one seen, if there were no real difference.",
  ],
  [
    "permutation",
    "Permutation test set",
    6,
    "A test set whose entities have been replaced by unseen ones, to take away the help of memory.",
  ],
  ["portability", "Portability", 6, "How well a model that was made at one site works at another."],
  ["precision", "Precision", 2, "The share of a model's predictions that are right."],
  ["pretraining", "Pretraining", 7, "Training on a great deal of unlabelled text, before any particular task."],
  ["recall", "Recall", 2, "The share of the gold entities that a model finds."],
  ["seed", "Seed", 8, "The number from which a program's random choices follow. The same seed gives the same choices."],
  ["span", "Span", 1, "A start and an end in a text, with a label."],
  [
    "matching",
    "Strict and lenient matching",
    2,
    "Strict matching needs the same label, start and end. Lenient matching needs the same label and some overlap.",
  ],
  [
    "synthetic",
    "Synthetic data",
    1,
    "Text that a program made up. It describes no real person, and is no evidence about real hospitals.",
  ],
  [
    "test-set",
    "Test set",
    4,
    "Documents that are kept out of training and of every choice, and used only to measure the finished model.",
  ],
  [
    "tf-idf",
    "TF-IDF",
    6,
    "A word's weight in a document: its share of the words there, scaled down if it occurs in many documents.",
  ],
  ["token", "Token", 1, "The smallest piece of text that gets a tag: a word, a number or a mark."],
  [
    "transformer",
    "Transformer",
    7,
    "A neural network in which every piece of a text can draw on every other, by a weighting called attention.",
  ],
  ["transition", "Transition", 4, "A CRF's weight for one tag coming straight after another."],
  [
    "viterbi",
    "Viterbi algorithm",
    4,
    "A way to find the best path through a lattice, by keeping only the best way into each box.",
  ],
  ["weight", "Weight", 4, "One of the numbers that a model learns."],
  [
    "word-piece",
    "Word piece",
    7,
    "A word, or a part of one, from a fixed vocabulary. A rare word is spelled with several.",
  ],
  [
    "vector",
    "Word vector (embedding)",
    3,
    "A list of numbers that stands for a word, learned so that words which are used alike get similar lists.",
  ],
];

export const GLOSSARY: GlossaryEntry[] = ENTRIES.map(([id, term, lesson, meaning]) => ({ id, term, lesson, meaning }));
