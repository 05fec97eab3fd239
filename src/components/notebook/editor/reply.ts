import * as z from "zod/mini";
import { cutView } from "../../../workers/sandbox/cut.ts";
import { MOST, type Reply } from "../../../workers/sandbox/protocol.ts";

const words = z.pipe(
  z.string(),
  z.transform((text) => text.slice(0, MOST.textCharacters)),
);
const flag = z.optional(z.boolean());
const upTo = (most: number): z.ZodMiniNumber => z.number().check(z.gte(0), z.lte(most));
const few = z.array(words).check(z.maxLength(100));

const cells = z.array(
  z.array(
    z.object({
      text: words,
      span: z.optional(upTo(1000)),
      header: flag,
      bold: flag,
      aside: z.optional(words),
      published: flag,
      prose: flag,
    }),
  ),
);
const drawing = z.object({
  svg: z.string(),
  width: upTo(MOST.pixels),
  height: upTo(MOST.pixels),
  description: z._default(words, "A drawing by edited code"),
});
const panel = z.extend(drawing, { narrow: z.optional(drawing) });
const titled = { title: z._default(words, ""), published: flag, tab: z.optional(words) };
const block = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("table"), ...titled, head: cells, sections: z.array(cells) }),
  z.object({ kind: z.literal("figure"), ...titled, panels: z.array(panel), absent: z.optional(words) }),
]);
const lines = z.array(z.array(block));

const RESULT = z.object({
  view: z.optional(z.object({ lines, folded: z.optional(z.object({ title: words, lines })), remarks: few })),
  svg: z.optional(z.string()),
  text: z.optional(words),
  rows: z.array(z.record(z.string(), z.union([z.string(), z.number(), z.boolean(), z.null()]))),
  cuts: few,
  used: few,
});
const FAILURE = z.object({ failure: z.object({ message: words, line: z.optional(z.int()) }) });

/** Edited code can send any text in place of the worker's answer. Only known fields, of known types and sizes, are kept. */
export function readReply(text: string): Reply {
  const reply = fromJson(text);
  const failed = FAILURE.safeParse(reply);
  if (failed.success) return failed.data;
  const { data, error } = RESULT.safeParse(reply?.result);
  if (!data) {
    const [{ code, path }] = error.issues;
    const isOversized = code === "too_big" && /width|height/.test(String(path.at(-1)));
    const fault = isOversized ? `is over ${MOST.pixels} pixels` : "is missing or of the wrong kind";
    return { failure: { message: `The result cannot be shown: ${path.join(".").slice(0, 200) || "it"} ${fault}.` } };
  }
  const cut = data.view && cutView(data.view);
  return { result: { ...data, view: cut?.view, cuts: [...data.cuts, ...(cut?.cuts ?? [])] } };
}

function fromJson(text: string): { result?: unknown } | undefined {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
