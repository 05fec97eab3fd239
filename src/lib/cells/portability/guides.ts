/** How to read each exhibit's picture. */
export const GUIDES = {
  pipeline:
    "Each row is one way to get a model, read from left to right. All three are scored on the same unseen documents.",
  sites:
    "At 1 the sites use the same words equally often, and at 0 they share none. Hollow marks are always the paper's.",
  transfer:
    "The line shows what a model gains by training at the target. Bars, here and below, are 95% intervals: how far a score may move with other test documents.",
  recipes:
    "Compare the diamond with the square: does the borrowed start still matter? As in the paper, only one transformer is also trained locally.",
  permutation:
    "Zero would mean that the swap did no harm. The further left a model is, the more it leaned on strings that it knew.",
  testSets:
    "The gap from circle to diamond is the cost of the move. The square is the score at home once every entity is swapped for an unseen one.",
  coverage: "Each row is a group of test entities, with its size in brackets. Further right is better.",
  discussion:
    "In the first chart, the dark rule is all that there is to find. In the second, left of zero means that labels that are worded alike lose less.",
  budget:
    "The gap between the two curves is what the borrowed model is worth. The dashed line is that model with no further training.",
  divergence:
    "At 0 the two sites share their habits, and at 1 they differ as the paper's did. Higher means a greater loss.",
};
