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
    "Zero would mean that the swap did no harm. The further left a model is, the more it relied on terms that it had memorised.",
  testSets:
    "The gap from cross to circle is the cost of the move, and the triangle is the score after Table 4's swap. The paper prints no score at its old site.",
  coverage: "Each group of test entities has its size in brackets. Further right is better.",
  discussion:
    "In the first chart, the upright line at the right marks all that there is to find. In the second, left of zero means that labels that are worded alike lose less.",
  budget:
    "The gap between the curves is what the borrowed model is worth; the dashed line is that model as it is. The count runs past Figure 1's training set because it includes documents kept for tuning, about one in seven.",
  divergence:
    "At 0 the two sites share their habits, and at 1 they differ as the paper's did. Higher means a greater loss.",
};
