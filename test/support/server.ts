import { spawn } from "node:child_process";
import { once } from "node:events";
import { afterAll, beforeAll } from "vitest";
import { ROOT, read } from "./helpers";

/** The HTTP server of a page of the manual, as it is printed there but for `edit`. It has a `url` while the tests run. */
export function manualsServer(page, edit = (recipe) => recipe) {
  const [, recipe] = read(ROOT, "docs", page).match(/```js\n(.*?)```/s);
  const server = {};
  let child;
  beforeAll(async () => {
    const options = { cwd: ROOT, env: { ...process.env, PORT: "0" } };
    child = spawn(process.execPath, ["--input-type=module", "-e", edit(recipe)], options);
    server.url = String(await once(child.stdout, "data")).trim();
  });
  afterAll(() => void child.kill());
  return server;
}
