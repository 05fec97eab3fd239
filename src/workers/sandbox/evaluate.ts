import * as aq from "arquero";
import { viewSvg } from "../../lib/views/drawing.ts";
import { execute, failureOf, type Importer } from "./compile.ts";
import { outcomeOf } from "./outcome.ts";
import { WorkerPlot } from "./plot.ts";
import { caveatsOf, editedSource, givenBy, type Reply, type Request, type Result } from "./protocol.ts";

/** Our modules that edited code may import, by their paths under src/lib. */
type Modules = Record<string, object>;

const PACKAGES: Modules = { "@observablehq/plot": WorkerPlot, arquero: aq };

/** Answers one request. A worker is never used twice, so no run can affect the next. */
export function serve(modules: Modules): void {
  // Plot and arquero throw from deep within, and the edited line has to be in the trace.
  Error.stackTraceLimit = 100;
  self.onmessage = async ({ data }: MessageEvent<Request>): Promise<void> => {
    const send = self.postMessage.bind(self);
    send(JSON.stringify(await evaluate(data, modules)));
  };
}

export async function evaluate(request: Request, modules: Modules): Promise<Reply> {
  try {
    return { result: await resultOf(request, modules) };
  } catch (error) {
    return { failure: failureOf(error) };
  }
}

async function resultOf(request: Request, modules: Modules): Promise<Result> {
  const used = new Set(request.own ? [request.own] : []);
  const own = request.own ? request.exhibits[request.own] : undefined;
  const scope = {
    Plot: WorkerPlot,
    aq,
    op: aq.op,
    exhibits: watched(request, used),
    ...(own && { rows: own.findings.rows, findings: own.findings, context: own.context }),
  };
  const value = await execute(request.code, scope, importer(request.path, { ...PACKAGES, ...modules }));
  const outcome = outcomeOf(
    typeof value === "function" ? await value(own?.findings, own?.context) : value,
    own?.findings.rows ?? [],
  );
  const given = givenBy(request, [...used]);
  const notes = [...caveatsOf(request, given), ...(outcome.view?.remarks ?? []), ...outcome.cuts];
  const caption = { title: request.title, source: editedSource(given), notes };
  return { ...outcome, svg: outcome.view && viewSvg(outcome.view, caption), used: [...used] };
}

/** Every exhibit's findings by id. Those that are read are noted, since the result's source label names theirs. */
function watched({ exhibits }: Request, used: Set<string>): object {
  const all = Object.fromEntries(Object.entries(exhibits).map(([id, { findings }]) => [id, findings]));
  return new Proxy(all, {
    get(_, id) {
      if (typeof id !== "string" || id in Object.prototype || id === "then" || id === "toJSON")
        return Reflect.get(all, id);
      if (!(id in all)) throw new Error(`There is no exhibit "${id}". There are: ${Object.keys(all).join(", ")}.`);
      used.add(id);
      return all[id];
    },
  });
}

function importer(from: string, modules: Modules): Importer {
  return (specifier, names) => {
    const path = specifier.startsWith(".") ? new URL(specifier, `file:///${from}`).pathname.slice(1) : specifier;
    if (!Object.hasOwn(modules, path))
      throw new Error(`"${specifier}" cannot be imported. Only Plot, arquero and the exhibits' helpers are here.`);
    const lacking = names.find((name) => !(name in modules[path]));
    if (lacking)
      throw new Error(`"${specifier}" offers no ${lacking} here. It has: ${Object.keys(modules[path]).join(", ")}.`);
    return modules[path];
  };
}
