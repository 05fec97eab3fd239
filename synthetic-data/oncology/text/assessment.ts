import { script } from "../script.ts";

/** A clinic note's list of diagnoses. */
export const ASSESSMENT = script(`
# list > [Assessment|Impression|Diagnoses]:
* A !advanced > [{age}-year-old {menopausal} woman with|{Ms} has|{first} has|{age}-year-old with {firstCondition} and]
  [{stage} |{tnm} |][{grade} |]{histology} of the {side} breast.
* B !advanced > #1 {^side} breast {histology}, [{stage}|{tnm}|{stage} ({tnm})]
* metastatic > [De novo|Newly diagnosed|Untreated] {stageFour} {histology} of the {side} breast ({clinicalTnm}),
  metastatic to the {organ}.
* advanced !metastatic > [Recurrent|Relapsed], now metastatic {sided} breast cancer involving the {organ};
  [originally|initially|at diagnosis] {finalStage} {histology}.
* bilateral > [Synchronous|Contralateral|Concurrent|Second primary] {contra.side} breast {contra.histology},
  {contra.stage}
prior > [History of|Previous|Treated] {contra.side} breast cancer, {contra.year}
* B !operated > #2 {^shape} {side} mammographic abnormality, {mammogramDate}
* B operated > #2 Status post {side} {operation}, {surgeryDate}
* B > #3 [Known|Established|Treated] {firstCondition}, on {firstDrug} // #4 [Known|Established|Treated]
  {lastCondition}, [continuing|stable on|managed with] {lastDrug} // #5 [History of|Remote] {pastIllness} and
  {operationPast}
B > #6 {^degree} {timing} {side} {target} {sensation}
* A > Comorbid {firstCondition} ({firstDrug}) and {lastCondition} ({lastDrug}) [are stable|do not limit treatment|are
  followed by {pcp}].
A > [Receptor status is|The tumor profile is|Biomarkers are|{pathologist} read the tumor as|Markers from {outside}:|Per
  {surgeon}, the tumor is] {profile}.
er invasive > [In short|In summary|Overall|To summarize], {Ms} has [|endocrine-sensitive |luminal-type |biopsy-proven
  |confirmed ]{ER}-{erStatus} disease.
`);
