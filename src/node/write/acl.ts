// Copies a file's ACL on Linux. Node has no call for that, so it is left to whichever programs the system has.
import { NEW_FILE, run } from "./programs.js";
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

/** Only a yes is remembered, since a program can fail to start once and work the next time. */
const gnuPrograms = new Set<string>();

async function isGnu(program: string, descriptor: number): Promise<boolean> {
  if (gnuPrograms.has(program)) return true;
  const { output } = await run(descriptor, program, "--version");
  if (output.includes("(GNU coreutils)")) gnuPrograms.add(program);
  return gnuPrograms.has(program);
}

/**
 * Only GNU's `cp` will do, and only if GNU's `ls` can check its work. The `cp` of uutils reports success where it has
 * copied no ACL. Its `ls` takes any extended attribute for an ACL, and in some versions sees none through a descriptor.
 */
async function hasGnuTools(descriptor: number): Promise<boolean> {
  return (await isGnu("cp", descriptor)) && (await isGnu("ls", descriptor));
}

/** In a long listing, a plus after the mode shows an ACL. */
function showsAcl(line = ""): boolean {
  return /^\S{10}\+/.test(line);
}

async function lookForAcls(oldPath: string, descriptor: number): Promise<Look> {
  const { hasSucceeded, output } = await run(descriptor, "ls", "-ldLU", "--", oldPath, NEW_FILE);
  const lines = output.trimEnd().split("\n");
  return { hasSucceeded, hasOldAnAcl: showsAcl(lines[0]), hasNewAnAcl: showsAcl(lines.at(-1)) };
}

/** Most systems lack the package that holds getfacl and setfacl, though their files may well have ACLs. */
async function withoutAclTools(oldPath: string, descriptor: number, mayCopy: boolean): Promise<AclOutcome> {
  const { hasSucceeded, hasOldAnAcl, hasNewAnAcl } = await lookForAcls(oldPath, descriptor);
  const failure = hasOldAnAcl ? "lost" : "unsure";
  const canCopy = mayCopy && hasSucceeded && (await hasGnuTools(descriptor));
  if (!canCopy) return failure;
  if (!hasOldAnAcl && !hasNewAnAcl) return "same";
  // Copying from a file with no ACL should remove the entries that the new one has inherited, but from 9.2 cp leaves
  // them. The old file's mode would then put them in force, so the copy is from a private file.
  const source = hasOldAnAcl ? oldPath : PRIVATE_FILE;
  const copying = await run(descriptor, "cp", "--attributes-only", "--preserve=mode", "--", source, NEW_FILE);
  const afterwards = await lookForAcls(oldPath, descriptor);
  const isCopied = copying.hasSucceeded && afterwards.hasSucceeded && afterwards.hasNewAnAcl === hasOldAnAcl;
  return isCopied ? "same" : failure;
}

async function copyByAnyProgram(oldPath: string, descriptor: number, mayCopy: boolean): Promise<AclOutcome> {
  // Without /proc this fails, as ls does, but both still list the old file.
  const listing = await run(
    descriptor,
    "getfacl",
    "--omit-header",
    "--numeric",
    "--no-effective",
    "--",
    oldPath,
    NEW_FILE,
  );
  // The new file has an ACL of its own if its folder hands one out.
  const hasEitherAnAcl = listing.output.includes("mask::");
  if (!hasEitherAnAcl) return listing.hasSucceeded ? "same" : withoutAclTools(oldPath, descriptor, mayCopy);
  if (!listing.hasSucceeded || !mayCopy) return "lost";
  const [oldAcl = ""] = listing.output.split("\n\n");
  const setting = await run(descriptor, "setfacl", "--set", oldAcl.replaceAll("\n", ","), "--", NEW_FILE);
  return setting.hasSucceeded ? "same" : "lost";
}

/** `descriptor` is the new file's. Unless `mayCopy` is set, it only looks. */
export function copyAcl(oldPath: string, descriptor: number, mayCopy: boolean): Promise<AclOutcome> {
  return files.run(() => copyByAnyProgram(oldPath, descriptor, mayCopy));
}
