// Copies a file's ACL on Linux. Node has no call for that, so it is left to whichever programs the system has.
import { NEW_FILE, type NewFile, run } from "./programs.js";
import { Queue } from "./queue.js";

export type AclOutcome =
  /** The new file has the old one's ACL, or neither has any. */
  | "same"
  /** There is an ACL, and it was not copied. */
  | "lost"
  /** None was seen on the old file. But it may have one all the same, or the new file may have its folder's. */
  | "unsure";

/** What `ls` shows of the two files. */
interface Look {
  readonly hasSucceeded: boolean;
  readonly hasOldAnAcl: boolean;
  readonly hasNewAnAcl: boolean;
}

/** Every process has this file. It has no ACL, and only its owner has any rights. */
const PRIVATE_FILE = "/proc/self/auxv";

/** Few files are worked on at once, so that few programs start in one turn of the event loop. */
const files = /* @__PURE__ */ new Queue(2);

/** Only a find is remembered, since a program can fail to start once and work the next time. */
const gnuNames = new Map<string, string>();

/**
 * The name of GNU's program, which is `gnuls` or `gnucp` where Ubuntu has given the plain one to uutils. No other will
 * do. The `cp` of uutils reports success where it has copied no ACL. Its `ls` takes any extended attribute for an ACL,
 * and in some versions sees none through a descriptor.
 */
async function findGnu(program: "cp" | "ls", file: NewFile): Promise<string | undefined> {
  if (gnuNames.has(program)) return gnuNames.get(program);
  // The plain name comes first, since Deno asks before it runs a program that was not allowed.
  for (const name of [program, `gnu${program}`]) {
    const { output } = await run(file, name, "--version");
    if (output.includes("(GNU coreutils)")) {
      gnuNames.set(program, name);
      return name;
    }
  }
  return undefined;
}

/** In a long listing, a plus after the mode shows an ACL. */
function showsAcl(line = ""): boolean {
  return /^\S{10}\+/.test(line);
}

/** An `ls` that a signal ended has shown nothing, so the old file is then taken to have an ACL. */
async function lookForAcls(ls: string, oldPath: string, file: NewFile): Promise<Look> {
  const { hasSucceeded, wasKilled, output } = await run(file, ls, "-ldLU", "--", oldPath, NEW_FILE);
  const lines = output.trimEnd().split("\n");
  return { hasSucceeded, hasOldAnAcl: wasKilled || showsAcl(lines[0]), hasNewAnAcl: showsAcl(lines.at(-1)) };
}

/** Most systems lack the package that holds getfacl and setfacl, though their files may well have ACLs. */
async function withoutAclTools(oldPath: string, file: NewFile, mayCopy: boolean): Promise<AclOutcome> {
  const gnuLs = await findGnu("ls", file);
  const { hasSucceeded, hasOldAnAcl, hasNewAnAcl } = await lookForAcls(gnuLs ?? "ls", oldPath, file);
  const failure = hasOldAnAcl ? "lost" : "unsure";
  if (!mayCopy || !hasSucceeded || !gnuLs) return failure;
  const gnuCp = await findGnu("cp", file);
  if (!gnuCp) return failure;
  if (!hasOldAnAcl && !hasNewAnAcl) return "same";
  // Copying from a file with no ACL should remove the entries that the new one has inherited, but from 9.2 cp leaves
  // them. The old file's mode would then put them in force, so the copy is from a private file.
  const source = hasOldAnAcl ? oldPath : PRIVATE_FILE;
  const copying = await run(file, gnuCp, "--attributes-only", "--preserve=mode", "--", source, NEW_FILE);
  const afterwards = await lookForAcls(gnuLs, oldPath, file);
  const isCopied = copying.hasSucceeded && afterwards.hasSucceeded && afterwards.hasNewAnAcl === hasOldAnAcl;
  return isCopied ? "same" : failure;
}

async function copyByAnyProgram(oldPath: string, file: NewFile, mayCopy: boolean): Promise<AclOutcome> {
  // Without /proc this fails, as ls does, but both still list the old file.
  const listing = await run(file, "getfacl", "--omit-header", "--numeric", "--no-effective", "--", oldPath, NEW_FILE);
  // The new file has an ACL of its own if its folder hands one out.
  const hasEitherAnAcl = listing.output.includes("mask::");
  if (!hasEitherAnAcl) {
    const outcome = listing.hasSucceeded ? "same" : await withoutAclTools(oldPath, file, mayCopy);
    // A getfacl that a signal ended might have shown an ACL that BusyBox's ls cannot.
    return outcome === "unsure" && listing.wasKilled ? "lost" : outcome;
  }
  if (!listing.hasSucceeded || !mayCopy) return "lost";
  const [oldAcl = ""] = listing.output.split("\n\n");
  const setting = await run(file, "setfacl", "--set", oldAcl.replaceAll("\n", ","), "--", NEW_FILE);
  return setting.hasSucceeded ? "same" : "lost";
}

/** Unless `mayCopy` is set, it only looks. */
export function copyAcl(oldPath: string, file: NewFile, mayCopy: boolean): Promise<AclOutcome> {
  return files.run(() => copyByAnyProgram(oldPath, file, mayCopy), file.signal);
}
