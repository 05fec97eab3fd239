import { script } from "../script.ts";

/** What a record system pulls into a note by itself: flowsheets, result tables and other departments' reports. */
export const IMPORTS = script(`
# list A > [Recent results|Component results] (value, reference range, units):
WBC {4.1-9.8} (ref 4.0 - 11.0) 10e9/L // RBC {3.90-5.10} (ref 3.80 - 5.20) 10e12/L // Hemoglobin {11.8-14.6} (ref 11.7
  - 15.7) g/dL // Hematocrit {36.0-43.0} (ref 35.0 - 47.0) % // MCV {82-97} (ref 78 - 100) fL // Platelets {160-390}
  (ref 150 - 450) 10e9/L
Sodium {136-144} (ref 133 - 144) mmol/L // Potassium {3.6-4.9} (ref 3.4 - 5.3) mmol/L // Chloride {99-107} (ref 94 -
  109) mmol/L // Urea nitrogen {8-22} (ref 7 - 30) mg/dL // Creatinine {0.62-1.04} (ref 0.52 - 1.04) mg/dL // Calcium
  {8.7-10.1} (ref 8.5 - 10.1) mg/dL
Albumin {3.6-4.7} (ref 3.4 - 5.0) g/dL // Bilirubin {0.2-1.0} (ref 0.2 - 1.3) mg/dL // Alkaline phosphatase {48-118}
  (ref 40 - 150) U/L // ALT {10-42} (ref 0 - 50) U/L // AST {12-38} (ref 0 - 45) U/L

# list A copied > [Health maintenance|Preventive care]:
Immunizations on file: {vaccine*4}
Other members of the care team: {specialist*3}
Preferred pharmacy: {surname} Drug, {town}, phone 555-0{100-199}

# list A > [Rooming note|Nursing intake]:
Fall risk screen: [Negative|Low risk]; abuse screen: [Negative|Feels safe at home]; PHQ-2 score: {0-2}; medication
  reconciliation completed by {technician}, [CMA|LPN|RN]
Printed for the patient: handouts on {handout*3}

# A consult > Outside imaging report, as transcribed:
[Craniocaudal and mediolateral oblique|Full-field digital] projections were [interpreted|read] with computer-aided
  detection and compared with [earlier examinations|priors], and apart from the index lesion they show only
  {mammographic*3}.

# list B > [Patient-reported measures|Self-assessment]:
* > Linear analog scales, out of ten: quality of life {5-10}, fatigue {0-6}, emotional wellbeing {4-10}
* > Wishes to discuss: {concern*2}; bothered by {complaint*2}
`);

/** What a laboratory system adds to a report. */
export const TRACKING = script(`
# list A > [Slide inventory|Histology worklist]:
Slide A1-1, H&E, level 1, scanned // Slide A1-2, H&E, level 2, scanned // Slide A1-3, unstained, charged, scanned //
  Slide A2-1, H&E, level 1, scanned
Histotechnician {technician}; [overnight|standard] processor run {100-999}; microtome {1-9}; stain quality acceptable

# list A > [Chain of custody|Specimen tracking]:
Logged by {technician} at the [accessioning window|receiving desk] after delivery by [courier|pneumatic tube|transport
  aide]; container intact, requisition complete, identifiers matched
Quality indicators audited on this case: {audit*4}
Report routed to the tumor registry and to the inbox of {pcp}; release to the patient portal is delayed by {3-7} days

# list B > [Paraffin block summary|Sampling]:
* biopsy > A1, {color} {side} breast cores // A2, {color} {side} breast [fragments|remainder]
* excision > A1-A6, {texture} {side} breast tumor // Held in reserve: {cassette}, {side} breast
excision sentinel > B1, {color} {side} axillary sentinel No. 1 // B2, {color} {side} axillary sentinel No. 2
!metastasis > Embedded by {technician}: {side} breast blocks, with slight {artifact}
`);
