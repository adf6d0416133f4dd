import { spawn } from "node:child_process";
import { once } from "node:events";
import { afterAll, beforeAll } from "vitest";
import { ROOT, read } from "./helpers";

/** The programs on a page of the manual. */
export const recipesIn = (page) => [...read(ROOT, "docs", page).matchAll(/```js\n(.*?)```/gs)].map(([, code]) => code);

/** A recipe in which each key of `changes` is replaced by its value. */
export function changed(recipe, changes) {
  return Object.entries(changes).reduce((code, [from, to]) => {
    if (!code.includes(from)) throw new Error(`the recipe has no ${from}`);
    return code.replace(from, to);
  }, recipe);
}

/** Runs a program that prints its address. The result has that `url`, and the `child`, while the tests run. */
export function serverOf(program) {
  const server = {};
  beforeAll(async () => {
    const options = { cwd: ROOT, env: { ...process.env, PORT: "0" } };
    server.child = spawn(process.execPath, ["--input-type=module", "-e", program], options);
    server.url = String(await once(server.child.stdout, "data")).trim();
  });
  afterAll(() => void server.child.kill());
  return server;
}

/** The HTTP server of a page of the manual, as it is printed there. */
export const manualsServer = (page) => serverOf(recipesIn(page)[0]);
