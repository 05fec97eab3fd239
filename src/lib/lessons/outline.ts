export interface Lesson {
  /** Its address under /learn/. */
  id: string;
  title: string;
  summary: string;
  /** Each completes "After this lesson you can". */
  aims: string[];
  recap: string[];
  /** What a printed sheet gives in place of the lesson, so that its exercises can be done from the paper alone. */
  rules: string[];
  exhibit: { path: string; name: string; task: string };
  /** For the teacher: what students tend to get wrong, and something to talk about. */
  pitfall: string;
  discussion: string;
}

export const LESSONS: Lesson[] = [
  {
    id: "spans",
    title: "Spans, tokens and tags",
    summary: "Mark a note yourself, see your marks become a tag for each word, and measure how far two markings agree.",
    aims: [
      "say what a span, a token and a BIO tag are",
      "turn a marked sentence into tags",
      "explain why agreement is measured with kappa",
    ],
    recap: [
      "An entity is a span: a start, an end and a label.",
      "A model sees tokens and gives each one a tag. B begins an entity, I continues it and O is outside.",
      "Most tokens are outside, so plain agreement is always high. Kappa takes away the part that chance would give.",
    ],
    rules: [
      "Each word, number and mark is one token. A whole date stays in one piece, and so does a decimal number, without its unit.",
      "B begins an entity, I is inside it, and O is outside: “by Ana Voss” is O, B-NAME, I-NAME.",
      "kappa = (agreement − chance) ÷ (1 − chance). For chance, multiply the two people's shares of NAME, do the same for outside, and add.",
    ],
    exhibit: {
      path: "deid/#table-1",
      name: "Table 1 of the de-identification study",
      task: "Open its full table, and compare the number of identifiers with the number of tokens.",
    },
    pitfall: "Students count words where the tokeniser counts tokens, and take “Dr.” into a name.",
    discussion: "Is a patient's age an identifier? Write one rule that would make everybody mark it the same way.",
  },
  {
    id: "scoring",
    title: "Scoring",
    summary: "Move a model's marks and watch its scores. Then see why a missed name is worse than a false alarm.",
    aims: [
      "work out precision, recall and F1 from counts",
      "tell strict from lenient matching, and micro from macro averages",
      "choose the measure that suits the job",
    ],
    recap: [
      "Precision is the share of predictions that are right, and recall the share of entities that are found. F1 joins them.",
      "Strict matching counts a near miss twice: as a false alarm and as a miss. Lenient matching forgives it.",
      "Micro averages weigh every entity alike, and macro averages every label.",
      "For privacy, count what is left behind, and in how many documents.",
    ],
    rules: [
      "TP counts right predictions, FP wrong ones, and FN gold entities that were not found. A strict match has the same label, start and end.",
      "precision = TP ÷ (TP + FP), and F1 = 2 TP ÷ (2 TP + FP + FN). Macro F1 is the mean of the labels' F1.",
      "Token recall is the share of identifying tokens that are removed.",
    ],
    exhibit: {
      path: "deid/#table-2",
      name: "Table 2 of the de-identification study",
      task: "In its full table, find a label whose recall is lower than its precision. What does that mean for a patient?",
    },
    pitfall: "Students count a span with a wrong edge as one error. Under strict matching it is two.",
    discussion: "How many harmless words would you black out to catch one more name? Who should decide that?",
  },
  {
    id: "features",
    title: "Features",
    summary: "See what ten families of clues make of a word, and how words are grouped by the company they keep.",
    aims: [
      "say what a feature is, and name some for a given token",
      "explain how features carry over to words never seen before",
      "read a path in a Brown tree",
    ],
    recap: [
      "A feature is a small fact about a token. The model sees those facts and nothing else.",
      "Narrow features, like the word itself, are precise but rarely met again. Broad ones, like its shape, carry over to new words.",
      "Clusters and neighbours are learned from unlabelled text, from the words that stand next to each word.",
    ],
    rules: [
      "In a word shape each capital becomes A, each small letter a and each digit 0. Other characters stay.",
      "In a prefix or suffix, a capital and its small letter are different characters.",
    ],
    exhibit: {
      path: "deid/#figure-2",
      name: "Figure 2 of the de-identification study",
      task: "Pick one family, guess which label it finds best, and look.",
    },
    pitfall:
      "Students expect neighbours to be synonyms. “Left” and “right” are neighbours, because they fit the same gaps.",
    discussion: "Invent a feature that would tell Dr. Foley from a Foley catheter. When would it fail?",
  },
  {
    id: "crf",
    title: "The CRF",
    summary: "Follow a model as it picks the best tags for a sentence, change one of its rules, and watch it learn.",
    aims: [
      "add up the score of a sequence of tags",
      "carry out one step of the Viterbi algorithm",
      "say what training changes, and why it is judged on unseen text",
    ],
    recap: [
      "A path's score is the sum of its tokens' scores and of the transitions between their tags.",
      "Viterbi keeps only the best way into each tag at each token, and so finds the best path without trying them all.",
      "Training moves the weights to lower the loss. Only text that was kept out of training shows what has been learned.",
    ],
    rules: [
      "A path gives each token one tag. Its score is the tokens' own scores plus the transitions between their tags.",
      "For a box, Viterbi adds each earlier total to its transition, keeps the highest, and adds the box's own score.",
    ],
    exhibit: {
      path: "deid/#figure-1",
      name: "Figure 1 of the de-identification study",
      task: "Follow one report through each experiment, and point to where a CRF is trained.",
    },
    pitfall:
      "Students pick the highest earlier total first and add its transition afterwards. The transition must be added before choosing.",
    discussion:
      "The model scores far higher on its training reports than on new ones. Which number belongs in a paper, and why?",
  },
  {
    id: "learning-curves",
    title: "How much to annotate",
    summary: "See how many notes a model needs, and why testing it on a patient it trained on flatters it.",
    aims: [
      "explain cross-validation",
      "read from a learning curve whether more annotation would pay",
      "spot leakage between training and test data",
    ],
    recap: [
      "Cross-validation tests every document once, each time with a model that did not train on it.",
      "Learning curves tend to rise fast and then flatten. Each label has a curve of its own, so check the ones that you care about.",
      "Notes of one patient share names and numbers. To learn how a model does on new patients, split by patient.",
    ],
    rules: [
      "Cross-validation deals the reports into equal folds. Each model is tested on one fold, and trained on the rest.",
    ],
    exhibit: {
      path: "deid/#figure-3",
      name: "Figure 3 of the de-identification study",
      task: "Decide where you would stop annotating, and defend it.",
    },
    pitfall:
      "Students read a curve on a doubling axis as if its steps cost the same. Each step costs as much as all before it.",
    discussion:
      "Besides the patient, what else could a training and a test note share that the next hospital's notes will not?",
  },
  {
    id: "hospitals",
    title: "Moving between hospitals",
    summary: "Measure how two hospitals' notes differ, test what a model has memorised, and adapt it with a few notes.",
    aims: [
      "say what a cosine similarity compares",
      "work out an entity coverage ratio",
      "choose between a direct, a refined and a local model",
    ],
    recap: [
      "How alike two sites' notes are, and how alike the entities in them, are separate questions. Measure both.",
      "The coverage ratio and the permutation test both ask how much of a score comes from memory.",
      "A model can be used directly, refined on local notes, or replaced by a local one. Only a local test set can say which is best.",
    ],
    rules: [
      "The direct model is A's, the refined one is A's trained further on B's notes, and the local one has B's notes alone.",
      "cosine = sum of the products ÷ (length of A × length of B). A list's length is the square root of the sum of its squares.",
      "For the entity coverage ratio, multiply each label's share of the training mentions by its share of the test mentions, and add.",
    ],
    exhibit: {
      path: "portability/#table-2",
      name: "Table 2 of the portability study",
      task: "Compare what refinement gains here and in the paper, and look for a reason in Table 1.",
    },
    pitfall:
      "Students take the coverage ratio for a frequency. A string seen once, under the same label, already has a ratio of 1.",
    discussion: "A vendor reports an F1 of 0.95 from another hospital. What do you ask for before you buy?",
  },
  {
    id: "bilstm",
    title: "The BiLSTM",
    summary: "Move a clue too far off for a simple model, and see how a model with a memory keeps hold of it.",
    aims: [
      "say what a window cannot see and a memory can",
      "work out a memory's next value from its gates",
      "explain why a BiLSTM reads from both ends",
    ],
    recap: [
      "Our CRF's features see a few tokens on each side. A clue outside that window is lost, however much the model is trained.",
      "An LSTM carries a memory along the sentence. At each token, gates decide how much of it to keep and how much to write.",
      "One reader knows only what it has passed. A BiLSTM has two, one from each end, and a CRF's transitions on top.",
      "Being able to use a far clue does not make a model better on your notes. Only a test can say.",
    ],
    rules: [
      "new memory = keep × old memory + write × offer",
      "A reader knows only the tokens that it has already passed. A BiLSTM has one from each end.",
    ],
    exhibit: {
      path: "portability/#table-2",
      name: "Table 2 of the portability study",
      task: "Compare the BiLSTM-CRF with the CRF, before and after each is refined.",
    },
    pitfall:
      "Students take the gates for settings that somebody chooses. Only the weights are fixed, by training: the gates are worked out afresh at every token.",
    discussion:
      "The BiLSTM here starts each sentence with an empty memory. Which identifiers could it find more easily if it remembered the whole note?",
  },
  {
    id: "transformers",
    title: "From BiLSTM to BERT",
    summary:
      "Cut words into pieces, add to a vocabulary, let a language model fill a gap, and train it further on your own device.",
    aims: [
      "split a word into word pieces",
      "say what adding vocabulary does and does not give a model",
      "tell pretraining from fine-tuning",
    ],
    recap: [
      "A BiLSTM passes a memory along the sentence. A transformer lets every piece look at every other.",
      "Word pieces can spell nearly any word. An added word becomes one piece, whose meaning still has to be learned.",
      "Pretraining guesses hidden words and needs no labels. Fine-tuning teaches the task, and does need them.",
    ],
    rules: [
      "To split a word, take the longest piece that fits at its start, then the longest that fits next. ## marks a piece that continues a word.",
      "An added word becomes one piece. Its vector starts as the mean of the pieces that it replaces.",
    ],
    exhibit: {
      path: "portability/#table-3",
      name: "Table 3 of the portability study",
      task: "In the paper's rows, see which made the larger difference: the choice of BERT, or refining it.",
    },
    pitfall:
      "Students assume that the newer model must win. Whether the tiny BERT beats the CRF depends on how long it is trained, so have them try two lengths.",
    discussion:
      "A model that is pretrained on patients' notes can fill gaps in them. What does that mean for sharing it?",
  },
  {
    id: "papers",
    title: "Reading a paper critically",
    summary: "See how much a score moves by luck, tell a real difference from chance, and check a paper's table.",
    aims: [
      "tell a real difference from the luck of a run",
      "read a confidence interval and a p-value",
      "check a published table with nothing but arithmetic",
    ],
    recap: [
      "A score depends on the luck of training and on the luck of the test set. Runs measure the first, and the bootstrap the second.",
      "A small p-value says that chance alone would rarely spread the means so far. It says nothing about whether the gap matters.",
      "An interval that includes zero is inconclusive. It does not show that two models are the same.",
      "Many printed numbers follow from others. When one does not, ask before you accuse.",
    ],
    rules: [
      "A 95% interval holds the differences that fit the test. ANOVA asks whether all the models could have the same mean.",
      "F1 = 2 × precision × recall ÷ (precision + recall). Macro F1 is the mean of the labels' F1.",
    ],
    exhibit: {
      path: "portability/#claims",
      name: "the claims of the portability study",
      task: "Choose one claim, and explain its verdict from its interval in the full table.",
    },
    pitfall:
      "Students read “not significant” as “no difference”, and a p-value as the chance that the models are equal.",
    discussion:
      "You find a printed average that its rows do not give. Write the two sentences that you would send to the authors.",
  },
];
