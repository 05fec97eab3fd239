import { script } from "../script.ts";

/** Corrections, which follow the signature of a report. */
export const ADDENDA = script(`
# amended > [Addendum|Corrected report|Amendment|Addendum (correction)], {addendumDate}:
* wrong_er > [The {ER} result above is incorrect|This addendum corrects the {estrogen} result|{^estrogen} was reported
  in error as {erStatus}]. [Repeat staining shows that|On review,|The corrected result is that] {ER} is
  {amended.erStatus} ({amended.erPercent}).
* wrong_pr > [The {PR} result above is incorrect|This addendum corrects the {progesterone} result|{^progesterone} was
  reported in error as {prStatus}]. [Repeat staining shows that|On review,|The corrected result is that] {PR} is
  {amended.prStatus} ({amended.prPercent}).
* wrong_her2 > [The {HER2} result above is incorrect|This addendum corrects the {HER2} score|{HER2} was reported in
  error as {her2Status}]. [Repeat staining shows that|On review,|The corrected result is that] {HER2} is
  {amended.her2Status} (score {amended.her2Score}).
* wrong_size > [The size given above is incorrect|This addendum corrects the tumor size|The size was reported in error
  as {greatest}]. [On remeasurement|After mapping of the slides|As corrected,] the {invasive} measures
  {amended.greatest}, and the classification is {amended.finalTnm}.
* !wrong_size > [The first result was a transcription error|The wrong slide had been scored|A clerical error was found
  at audit], and the other results are unchanged.
* > [Discussed with|Telephoned to|Acknowledged by] {surgeon}. Signed: {author}, M.D.
`);
