// The packed tarball inside the programs that people plug it into. Fetches them from the npm registry.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { ROOT, read, THREE } from "../support/helpers";
import { emptyProject } from "../support/install";
import { has } from "../support/shell";

const LIBRARY = "{ magicSquare, verify, verifyStream }";
const NODE = "{ fillParallel, sharedInt32Array, writeSquare }";
const IMPORTS = `import ${LIBRARY} from "magic-square-wasm"; import ${NODE} from "magic-square-wasm/node";`;
const REQUIRES = `const ${LIBRARY} = require("magic-square-wasm"), ${NODE} = require("magic-square-wasm/node");`;
const IN_PARALLEL = `fillParallel(magicSquare(6001), sharedInt32Array(6001 ** 2), { threads: 2 }).then((cells) => verify(cells).valid)`;

function projectWith(packages, manifest = {}) {
  const project = emptyProject();
  beforeAll(() => {
    project.write({ "package.json": JSON.stringify(manifest) });
    project.installPacked(packages);
  });
  return project;
}

describe("Jest, with default settings", () => {
  const project = projectWith("jest");
  test("requires both entries", () => {
    project.write({
      "square.test.js": `${REQUIRES}
        test("in parallel", async () => expect(await ${IN_PARALLEL}).toBe(true));
        test("through a file, twice", async () => {
          for (const order of [5, 1001]) await writeSquare(magicSquare(order), "a.npy");
          expect((await verifyStream(require("fs").createReadStream("a.npy"))).order).toBe(1001);
        });
        test("streamed", async () => expect((await verifyStream(magicSquare(2001).stream())).valid).toBe(true));`,
    });
    expect(project.sh("npx jest 2>&1")).toMatch(/3 passed, 3 total/);
  });
});

describe("Jest, with jsdom", () => {
  const project = projectWith("jest jest-environment-jsdom");
  test("says what to pass for jsdom's File, and that works", () => {
    project.write({
      "setup.js": `const { TextDecoder, TextEncoder } = require("node:util");
        Object.assign(globalThis, { TextDecoder, TextEncoder, ReadableStream: require("node:stream/web").ReadableStream });`,
      "file.test.js": `const { verifyStream } = require("magic-square-wasm");
        const bytes = new TextEncoder().encode("8 1 6 3 5 7 4 9 2");
        test("a File", () => expect(verifyStream(new File([bytes], "a"))).rejects.toThrow(/pass its bytes as a Uint8Array/));
        test("its bytes", async () => expect((await verifyStream(bytes)).valid).toBe(true));`,
    });
    expect(project.sh("npx jest --env jsdom --setupFiles ./setup.js 2>&1")).toMatch(/2 passed, 2 total/);
  });
});

describe("bundled for Node", () => {
  const project = projectWith("");
  test.each([
    ["esm", "mjs", IMPORTS],
    ["cjs", "cjs", IMPORTS],
    ["cjs", "cjs", `import ${LIBRARY} from "magic-square-wasm"; const ${NODE} = require("magic-square-wasm/node");`],
  ])("as %s (%#), it looks for no file", (format, extension, imports) => {
    project.write({ "in.js": `${imports} ${IN_PARALLEL}.then(console.log);`, "worker.js": "process.exit(9)" });
    project.sh(`esbuild in.js --bundle --platform=node --format=${format} --outfile=out.${extension}`);
    expect(project.sh(`node out.${extension}`)).toBe("true\n");
  });
});

describe("Express behind compression", () => {
  const project = projectWith("express compression");
  test("gets every byte, and holds the writing back for a client that does not read", () => {
    project.write({
      "server.js": `${REQUIRES}
        let progress;
        const app = require("express")().use(require("compression")({ level: 1 })).get("/:order", (request, response) =>
          writeSquare(magicSquare(Number(request.params.order)), response.type("csv"), { onProgress: (now) => (progress = now) })
            .then(() => response.end(), (error) => console.log(error.message)));
        const server = app.listen(0, "127.0.0.1", async () => {
          const get = (order) => fetch("http://127.0.0.1:" + server.address().port + "/" + order);
          for (const order of [3, 1001]) {
            const response = await get(order);
            console.log(response.headers.get("content-encoding"), (await verifyStream(response.body)).valid);
          }
          const unread = await get(100001);
          await new Promise((resume) => setTimeout(resume, 3000));
          console.log(progress.cells < 1e7);
          await unread.body.cancel();
          server.close().closeAllConnections();
        });`,
    });
    expect(project.sh("node server.js")).toMatch(/^\w+ true\n(gzip|br) true\ntrue\nthe stream was closed.*\n$/);
  });
});

describe("uploads behind a parser", () => {
  const project = projectWith("express fastify @fastify/multipart");

  test("in Express, a body that urlencoded has read is empty, and the manual's parser takes any within its limit", () => {
    const [rawParser] = read(ROOT, "docs/verify.md").match(/express\.raw\(.*?\}\)/);
    project.write({
      "express.js": `${REQUIRES}
        const express = require("express");
        const { gzipSync } = require("node:zlib");
        const verdictOn = (source) => verifyStream(source).then(({ valid }) => valid, ({ message }) => message);
        const csvOf = (order) => Buffer.from(magicSquare(order).toText());
        const FORM = { "Content-Type": "application/x-www-form-urlencoded" };
        const ZIPPED = { "Content-Encoding": "gzip" };
        const UPLOADS = [
          ["/parsed", FORM, csvOf(3)],
          ["/raw", FORM, csvOf(3)],
          ["/raw", {}, csvOf(1001)],
          ["/raw", ZIPPED, gzipSync(csvOf(1001))],
          ["/raw", ZIPPED, gzipSync(Buffer.alloc(11e6, "7"))],
        ];
        const server = express()
          .post("/raw", ${rawParser}, async ({ body }, response) => response.json(await verdictOn(body)))
          .post("/parsed", express.urlencoded(), async (request, response) => response.json(await verdictOn(request)))
          .use((error, _request, response, _next) => response.json(error.status))
          .listen(0, "127.0.0.1", async () => {
            for (const [path, headers, body] of UPLOADS) {
              const url = "http://127.0.0.1:" + server.address().port + path;
              console.log(String(await (await fetch(url, { method: "POST", headers, body })).json()));
            }
            server.close().closeAllConnections();
          });`,
    });
    expect(project.sh("node express.js")).toBe("the file is empty\ntrue\ntrue\ntrue\n413\n");
  });

  test("in Fastify, a good file is checked after a large bad one, by its iterator", () => {
    project.write({
      "fastify.js": `${REQUIRES}
        const app = require("fastify")().register(require("@fastify/multipart"), { limits: { fileSize: 4e7 } });
        app.post("/", async (request) => {
          const verdicts = [];
          for await (const { file } of request.files()) {
            const check = verifyStream(file.iterator({ destroyOnReturn: false })).finally(() => file.resume());
            verdicts.push(await check.then(({ valid }) => valid, ({ kind }) => kind));
          }
          return verdicts;
        });
        app.listen({ port: 0, host: "127.0.0.1" }).then(async (url) => {
          const body = new FormData();
          for (const file of [Buffer.alloc(3e7, "8,x,6\\n"), magicSquare(3).toText()]) body.append("f", new Blob([file]));
          console.log(await (await fetch(url, { method: "POST", body, signal: AbortSignal.timeout(20_000) })).text());
          await app.close();
        });`,
    });
    expect(project.sh("node fastify.js")).toBe('["bad cell",true]\n');
  });
});

describe("Next", () => {
  const project = projectWith("next react react-dom");
  test("answers from a Node route and from an edge route", async () => {
    const route = (
      imports,
      runtime,
      valid,
    ) => `${imports} export const runtime = "${runtime}", dynamic = "force-dynamic";
      export const GET = async () => Response.json(await ${valid});`;
    const streamed = "verifyStream(magicSquare(1001, { seed: 1 }).stream()).then((report) => report.valid)";
    project.sh("mkdir -p app/node app/edge");
    project.write({
      "app/node/route.js": route(IMPORTS, "nodejs", IN_PARALLEL),
      "app/edge/route.js": route(`import ${LIBRARY} from "magic-square-wasm";`, "edge", streamed),
    });
    project.sh("NEXT_TELEMETRY_DISABLED=1 npx next build");
    const options = { cwd: project.folder, env: { ...process.env, NEXT_TELEMETRY_DISABLED: "1" } };
    const server = spawn("node_modules/.bin/next", ["start", "--hostname", "127.0.0.1", "--port", "0"], options);
    onTestFinished(() => void server.kill("SIGKILL"));
    let said = "";
    server.stdout.on("data", (chunk) => (said += chunk));
    await expect.poll(() => said, { timeout: 30_000 }).toMatch(/Ready/);
    const [origin] = said.match(/http:\/\/127\.0\.0\.1:\d+/);
    for (const path of ["/node", "/edge"]) expect(await (await fetch(origin + path)).text()).toBe("true");
  });
});

describe("workerd", () => {
  const project = projectWith("workerd", { allowScripts: { workerd: true } });
  test.each(["2024-01-01", "2026-12-01"])("makes a square, verifies it and hears an abort, as of %s", async (date) => {
    project.write({
      "in.js": `import ${LIBRARY} from "magic-square-wasm";
        async function hearsAbort() {
          const signal = AbortSignal.timeout(100);
          for await (const _chunk of magicSquare(40_001).stream()) if (signal.aborted) return true;
          return false;
        }
        export default { fetch: async () => Response.json([await hearsAbort(),
          verify(magicSquare(101).toInt32Array()).valid, (await verifyStream(magicSquare(2001).stream())).valid]) };`,
    });
    project.sh("esbuild in.js --bundle --format=esm --conditions=workerd --loader:.wasm=copy --outfile=out/main.js");
    const modules = readdirSync(join(project.folder, "out"))
      .sort((a, b) => (b === "main.js") - (a === "main.js"))
      .map((name) => `(name = "${name}", ${name.endsWith(".js") ? "esModule" : "wasm"} = embed "out/${name}")`);
    project.write({
      "config.capnp": `using Workerd = import "/workerd/workerd.capnp";
        const config :Workerd.Config = (
          services = [(name = "main", worker = (modules = [${modules}], compatibilityDate = "${date}"))],
          sockets = [(name = "http", address = "127.0.0.1:0", http = (), service = "main")]);`,
    });
    const options = { cwd: project.folder, stdio: ["ignore", "inherit", "inherit", "pipe"] };
    const program = project.sh(`node -p "require('workerd').default"`).trim();
    const server = spawn(program, ["serve", "config.capnp", "--control-fd=3"], options);
    onTestFinished(() => void server.kill("SIGKILL"));
    const { port } = JSON.parse(await once(server.stdio[3], "data"));
    expect(await (await fetch(`http://127.0.0.1:${port}/`)).json()).toEqual([true, true, true]);
  });
});

describe("TypeScript 5.7, without skipLibCheck", () => {
  const project = projectWith("typescript@5.7 @types/node@20");
  const resolutions = { node10: "commonjs", node16: "node16", bundler: "esnext" };
  const libraries = [
    [["es2022"], []],
    [["es2022"], ["node"]],
    [["es2022", "dom"], []],
  ];
  test.each(Object.keys(resolutions).flatMap((name) => libraries.map((given) => [name, ...given])))(
    "resolves as %s, with %j and types %j",
    (moduleResolution, lib, types) => {
      const program = `${IMPORTS}
        export const valid: Promise<boolean> = ${IN_PARALLEL};
        export const checked = verifyStream(magicSquare(3).stream({ format: "npy" }));
        // @ts-expect-error
        writeSquare(magicSquare(3, { variant: "none" }), "a.csv");
        ${types.length ? 'writeSquare(magicSquare(3), process.stdout); import("node:fs/promises").then(async (fs) => writeSquare(magicSquare(3), await fs.open("a")));' : ""}`;
      const module = resolutions[moduleResolution];
      const compilerOptions = { strict: true, noEmit: true, target: "es2022", module, moduleResolution, lib, types };
      const files = moduleResolution === "node16" ? ["a.ts", "a.mts"] : ["a.ts"];
      project.write({ "a.ts": program, "a.mts": program, "tsconfig.json": JSON.stringify({ compilerOptions, files }) });
      expect(project.sh("node node_modules/typescript/bin/tsc || true")).toBe("");
    },
  );
});

describe("Node 22 under ulimit -v", () => {
  const project = projectWith("node@22", { allowScripts: { node: true } });
  test("names the cause, and the cure works", () => {
    const command = "node_modules/.bin/node node_modules/.bin/magic-square 1";
    const message = project.sh(`ulimit -v 4000000; ${command} 2>&1 || true`);
    expect(message).toMatch(/address space.*ulimit -v/);
    expect(project.sh(`ulimit -v 4000000; ${message.match(/NODE_OPTIONS=\S+/)} ${command}`)).toBe("1\n");
  });

  test("writes a thousand parts at once", () => {
    project.write({
      "parts.js": `${REQUIRES}
        const square = magicSquare(5001);
        const write = (_, index) => writeSquare(square, "a.csv", { part: [index + 1, 1000], inPlace: true });
        Promise.all(Array.from({ length: 1000 }, write));`,
    });
    project.sh("ulimit -v 16000000; node_modules/.bin/node parts.js");
    expect(project.sh("npx magic-square 5001 | cmp - a.csv")).toBe("");
  });
});

describe("with few rights", () => {
  const project = projectWith("node@24 deno", { allowScripts: { node: true, deno: true } });
  test.each([
    'node --permission --allow-fs-read="*" --allow-fs-write="*"',
    "deno run --no-prompt --allow-read --allow-write",
  ])("%s replaces a file", (runtime) => {
    project.write({ "a.mjs": `${IMPORTS} await writeSquare(magicSquare(2101), "a.csv");`, "a.csv": "old" });
    project.sh(`chmod 644 a.csv && node_modules/.bin/${runtime} a.mjs`);
    expect(project.sh("npx magic-square 2101 | cmp - a.csv && stat -c %a a.csv")).toBe("644\n");
  });

  describe.each(['node --permission --allow-fs-read="$PWD/*"', "deno run --no-prompt --allow-read=."])(
    "%s",
    (runtime) => {
      const command = `node_modules/.bin/${runtime} node_modules/magic-square-wasm/dist/cli.cjs`;

      test("prints a square", () => {
        expect(project.sh(`${command} 3`)).toBe(THREE);
      });

      test("names a file that it may not read, and checks the next", () => {
        project.write({ "three.csv": THREE });
        expect(project.sh(`${command} verify ../forbidden three.csv 2>&1; echo $?`).split("\n")).toEqual([
          expect.stringMatching(/^magic-square: cannot read \.\.\/forbidden: .*--allow-(fs-)?read/),
          "three.csv: valid, order 3",
          "Valid squares: 1 of 1; 1 file could not be read",
          "2",
          "",
        ]);
      });
    },
  );

  test.runIf(has("script --version"))("with the manual's rights, Deno asks for no other on a terminal", () => {
    const [, rights] = read(ROOT, "docs/hosts.md").match(/^deno run (.*) \S+$/m);
    project.write({ "a.mjs": `${IMPORTS} await writeSquare(magicSquare(2101), "a.csv");`, "a.csv": "old" });
    const onTerminal = `timeout 60 script -qec "node_modules/.bin/deno run ${rights} a.mjs" /dev/null`;
    const screen = project.sh(`chmod 660 a.csv && ${onTerminal} && stat -c %a a.csv`);
    const noticesOnUbuntusPrograms = /^.*Failed to resolve 'gnu(cp|ls)' for allow-run.*\r?\n/gm;
    expect(screen.replace(noticesOnUbuntusPrograms, "")).toBe("660\n");
  });

  test.runIf(has("script --version"))("on a terminal, Deno asks for no right to print a square into a file", () => {
    const command = "node_modules/.bin/deno run --allow-read=. node_modules/magic-square-wasm/dist/cli.cjs";
    expect(project.sh(`timeout 60 script -qec "${command} 3 > out.csv" /dev/null && cat out.csv`)).toBe(THREE);
  });
});

describe.runIf(has("setfacl --version"))("in Deno and Bun", () => {
  const project = projectWith("bun deno", { allowScripts: { bun: true, deno: true } });
  describe.each(["deno run --allow-all", "bun"])("%s", (runtime) => {
    test.each([
      "chmod 660 a.csv",
      "chmod 644 a.csv && setfacl -m u:nobody:- a.csv",
      "chmod 640 a.csv && setfacl -d -m u:nobody:rw .",
    ])("a replaced file is whole and keeps its access after %s", (setUp) => {
      project.write({ "a.mjs": `${IMPORTS} await writeSquare(magicSquare(2101), "a.csv");` });
      const before = project.sh(`setfacl -k . && rm -f a.csv && echo old > a.csv && ${setUp} && getfacl a.csv`);
      project.sh(`node_modules/.bin/${runtime} a.mjs`);
      expect(project.sh("npx magic-square 2101 | cmp - a.csv && getfacl a.csv")).toBe(before);
    });
  });
});

describe("through Babel's preset-env, with no targets", () => {
  const project = projectWith("@babel/core@7 @babel/cli@7 @babel/preset-env@7");
  test("sizes, cells and checks are the same", () => {
    project.write({
      "in.js": `import ${LIBRARY} from "magic-square-wasm";
        const square = magicSquare(4, { sum: 38 });
        console.log(String(magicSquare(1001).byteLength()), verify(square.toText(), { sum: 38 }).valid);
        verifyStream(magicSquare(301).stream()).then((report) => console.log(report.valid));`,
    });
    project.sh(
      "esbuild in.js --bundle --outfile=bundle.js && npx babel bundle.js --presets @babel/preset-env -o out.js",
    );
    expect(project.sh("node out.js")).toBe("6904904 true\ntrue\n");
  });
});
