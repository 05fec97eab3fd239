/** What the generated labels mark, and what looks alike and is left. A test holds it against the generator. */
export const GUIDELINE: { label: string; marks: string[]; leaves: string[] }[] = [
  {
    label: "NAME",
    marks: ["the name of a patient, a relative or a member of staff"],
    leaves: ["a title such as “Dr.”", "a degree such as “MD”", "the name in a term such as “Foley catheter”"],
  },
  {
    label: "DATE",
    marks: ["a whole date", "a month with its day or year", "a year alone"],
    leaves: ["a time of day", "an age"],
  },
  { label: "HOSPITAL", marks: ["a hospital or clinic", "its short name or initials"], leaves: ["a department"] },
  {
    label: "LOCATION",
    marks: ["a street address", "a town", "a state", "a ZIP code"],
    leaves: ["the commas between them"],
  },
  {
    label: "ID",
    marks: ["the number or code of a patient, a visit or an exam"],
    leaves: ["that of a pager, a workstation or a product's lot"],
  },
];
