// What is at stake when a path is written: the old content, and the disk. posix/ and linux/ test who may read it.
import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { magicSquare } from "magic-square-wasm";
import { writeSquare } from "magic-square-wasm/node";
import { describe, expect, test, vi } from "vitest";
import {
  COMMAND,
  expectSame,
  FEW_RIGHTS,
  folderWithOldFile,
  inNode,
  read,
  run,
  scratchFolder,
  THREE,
  withHook,
} from "./support/helpers";
import { IS_POSIX } from "./support/shell";

test("a file with a number for a name is a file", () => {
  const [cwd] = folderWithOldFile();
  fs.mkdirSync(join(cwd, "fd"));
  expect([run(["3", "-o", "fd/1"], "", { cwd }).stdout, read(cwd, "fd/1")]).toEqual(["", THREE]);
});

test("the command needs no rights beyond its own folder", () => {
  expect(inNode(...FEW_RIGHTS, COMMAND, "3")).toBe(THREE);
});

test("a file is synced before it replaces another, and only then", () => {
  const [folder] = folderWithOldFile();
  const options = withHook(`for (const name of ["fsync", "renameSync"]) {
    const real = fs[name];
    const note = () => console.log(name);
    fs[name] = (a, b) => (name === "fsync" ? real(a, (error) => b(error, note())) : real(a, b, note()));
  }`);
  expect(run(["3", "-o", join(folder, "a")], "", options).stdout).toBe("fsync\nrenameSync\n");
  expect(run(["3", "-o", join(folder, "new")], "", options).stdout).toBe("renameSync\n");
});

/** Each moves the temporary file away, so that its count of links stays, and leaves a copy under its name. */
const MOVES = {
  "moved away, and copied back": (temporary) => fs.copyFileSync(moveAway(temporary), temporary),
  // Windows moves no folder that holds an open file.
  ...(IS_POSIX && { "restored with its folder": restoreFolder }),
};

/** Each leaves a job with no whole file of its own, whenever it comes. */
const LOSSES = {
  deleted: fs.unlinkSync,
  "deleted, and a part of it is put back": (temporary) => putBack(temporary, "4,9"),
  "deleted, and all of it is put back": (temporary) => putBack(temporary, fs.readFileSync(temporary)),
  "moved away": moveAway,
  "moved away, and a part of it is copied back": (temporary) =>
    fs.writeFileSync(temporary, fs.readFileSync(moveAway(temporary)).subarray(0, 99)),
};

function moveAway(path) {
  const away = join(scratchFolder(), "away");
  fs.renameSync(path, away);
  return away;
}

function restoreFolder(temporary) {
  const folder = dirname(temporary);
  const backup = moveAway(folder);
  fs.mkdirSync(folder);
  for (const name of fs.readdirSync(backup)) fs.copyFileSync(join(backup, name), join(folder, name));
}

function putBack(temporary, content) {
  fs.unlinkSync(temporary);
  fs.writeFileSync(temporary, content);
}

describe("where another program meddles with the temporary file", () => {
  const square = magicSquare(1001);
  const MOMENTS = {
    midway: ({ cells, total }) => cells < total,
    "after the last write": ({ bytes }) => BigInt(bytes) === square.byteLength(),
  };

  function writeWhile(meddle, moment, folder) {
    const meddleOnce = vi.fn().mockImplementationOnce(() => meddle(join(folder, fs.readdirSync(folder).sort()[0])));
    const onProgress = (progress) => MOMENTS[moment](progress) && meddleOnce();
    return writeSquare(square, join(folder, "a"), { onProgress }).finally(() => expect(meddleOnce).toHaveBeenCalled());
  }

  const casesOf = (meddlings, moment) => Object.entries(meddlings).map(([name, meddle]) => [name, moment, meddle]);

  test.each([...casesOf({ ...LOSSES, ...MOVES }, "midway"), ...casesOf(LOSSES, "after the last write")])(
    "the old file is kept if it is %s, %s",
    async (_name, moment, meddle) => {
      const [folder, expectIntact] = folderWithOldFile();
      await expect(writeWhile(meddle, moment, folder)).rejects.toMatchObject({
        code: "ENOENT",
        message: expect.stringMatching(/temporary file was deleted or moved/),
      });
      expectIntact();
    },
  );

  // Nothing tells this from a mount on which one file has changing numbers.
  test.each(casesOf(MOVES, "after the last write"))(
    "a whole copy that is no more open passes if it is %s, %s",
    async (_name, moment, meddle) => {
      const [folder] = folderWithOldFile();
      fs.chmodSync(join(folder, "a"), 0o666);
      await writeWhile(meddle, moment, folder);
      expectSame(read(folder, "a"), square.toText());
    },
  );
});

test("an abort during the last write is told as that, though it has deleted the temporary file", async () => {
  const [folder, expectIntact] = folderWithOldFile();
  const controller = new AbortController();
  const options = { signal: controller.signal, onProgress: () => setImmediate(() => controller.abort("why")) };
  await expect(writeSquare(magicSquare(3), join(folder, "a"), options)).rejects.toBe("why");
  expectIntact();
});
