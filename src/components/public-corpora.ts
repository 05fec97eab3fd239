/** The public corpora on which each study's claims are also judged. Their snapshots hold counts, and no text. */
export const PUBLIC_CORPORA: Record<string, { name: string; anchor: string; caveat: string }> = {
  deid: {
    name: "MEDDOCAN",
    anchor: "public-corpora",
    caveat:
      "MEDDOCAN is Spanish case reports of one type, with identifiers that were written into them. Its results are " +
      "transductive: word clusters and vectors were learned from all its text, test folds included.",
  },
  portability: {
    name: "NCBI-disease to BC5CDR",
    anchor: "public-corpora",
    caveat: "NCBI-disease and BC5CDR are abstracts under two guidelines, so that move is not one between hospitals.",
  },
};
