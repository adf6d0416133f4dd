// The manual's examples, run as they are printed.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { verify } from "magic-square-wasm";
import { expect, test } from "vitest";
import { ROOT, runLine, scratchFolder } from "./support/helpers";

const pageOf = (name) => readFileSync(join(ROOT, "docs", name), "utf8");
const pages = readdirSync(join(ROOT, "docs")).filter((name) => name.endsWith(".md"));
/** A session may follow the text of the file that its command reads. */
const SESSION = /(?:```text\n([^`]*)```\n\n)?```console\n\$ (.*?)\n(.*?)```/gs;
const sessions = pages.flatMap((name) => [...pageOf(name).matchAll(SESSION)]);

test.each(sessions.map(([, file, command, output]) => [command, file, output]))(
  "%s prints what is shown",
  async (command, file, output) => {
    const folder = scratchFolder();
    if (file) writeFileSync(join(folder, command.match(/\w+\.(csv|txt)/)[0]), file);
    expect((await runLine(command, folder)).stdout).toBe(output);
  },
);

test("each rule for reading text has an example, which is the Lo Shu", () => {
  const rules = pageOf("verify.md").match(/^\| \d+\. .*/gm);
  expect(rules).toHaveLength(10);
  for (const rule of rules) {
    for (const example of rule
      .split(" | ")
      .at(-1)
      .match(/`[^`]+`/g)) {
      const { details } = verify(example.slice(1, -1).replaceAll("⏎", "\n"), { details: true });
      expect(details.cells.join(" "), example).toBe("8,1,6 3,5,7 4,9,2");
    }
  }
});
