const ORDINALS = ["third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"] as const;
type SystemRole = "system" | "rival" | `rival-${(typeof ORDINALS)[number]}`;

/** The page keeps files under these. `corpus` is the gold, and `donor` gives the permuted set its strings. */
export type DataRole = "corpus" | "second" | "training" | "donor" | "permuted" | SystemRole;

/** The roles that hold a system's output. Names go into exports, so they are never those of a reader's files. */
export const SYSTEMS = new Map<DataRole, string>([
  ["system", "your system"],
  ["rival", "the second system"],
  ...ORDINALS.map((ordinal): [DataRole, string] => [`rival-${ordinal}`, `the ${ordinal} system`]),
]);
