import { expect, test } from "vitest";
import { useSite } from "../support/site.ts";
import { downloaded, press, redacted, upload } from "../support/try.ts";

const site = useSite();

test("a table comes back as the same kind of table, with the columns that the reader keeps", async () => {
  const page = await site.open("/try/");
  const give = (content) =>
    page.locator('[data-corpus="batch"] [data-input="files"]').setInputFiles(upload("Voss.csv", content));
  await page.getByText("Redact files or a table").click();
  await give("mrn;name;ward;date;text\n48213;Zyx Qua;East;2015-03-14;zyx is well.\n48213;Zyx Qua;=A1;2015-03-20;\n");
  await page.getByLabel("Keep ward").check();
  const rows = await page.locator('[data-part="table"] tbody tr').allTextContents();
  expect(rows.join()).toMatch(/^mrnReplaced.*,nameLeft out,wardKept.*,dateShifted.*,textRedacted$/);

  await press(page, "#files", "tag");
  expect(await redacted(page, "#files")).toBe("[NAME] is well.");
  const { name, buffer } = await downloaded(page, "table");
  const table = /^mrn;ward;date;text\n(pat-\w+);East;201[1-4]\S+;\[NAME] is well.\n\1;"'=A1";201[1-4]\S+;\n$/;
  expect([name, String(buffer)]).toEqual(["redacted.csv", expect.stringMatching(table)]);
  expect(String((await downloaded(page, "ids")).buffer)).toContain(`\n${table.exec(String(buffer))[1]},48213\n`);

  await give("id,text,ward\n1,Well,East\n2,Seen by Voss, Orla,East\n");
  await page.getByText(/cannot be downloaded as a table.*line 3/).waitFor();
});
