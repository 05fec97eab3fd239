import { find } from "../notebook/dom.ts";
import { Models } from "./models.ts";
import { Runner } from "./runner.ts";
import { Tagging } from "./tagging.ts";
import { Testing } from "./testing.ts";
import { Training } from "./training.ts";

export function startPage(): void {
  const refresh = (): void => {
    for (const section of [tagging, training, testing]) section.refresh();
  };
  const runner = new Runner();
  const models = new Models(find(document, "#model"), find(document, "[data-models]"), runner, refresh);
  const tagging = new Tagging(find(document, "#tag"), runner, models, refresh);
  const training = new Training(find(document, "#train"), runner, models);
  const testing = new Testing(find(document, "#test"), runner, models, (entry) => tagging.use(entry), refresh);
  refresh();
}
