/** Made up, as is everyone in it. "Foley" looks like a name and is none. */
export const EXAMPLE_NOTE =
  "Marguerite Okonkwo (MRN 40817263) came from Larkfield Memorial Hospital in Dayton for a chest CT on 03/14/2019. " +
  "Foley catheter in place. The right upper lobe mass now measures 2.4 cm. " +
  "Discussed with Dr. Halvorsen, who will call Ms. Okonkwo at 937-555-0142 on March 15.";
