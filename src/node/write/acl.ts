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
async function copyByCp(oldPath: string, descriptor: number): Promise<boolean> {
  const areBothGnu = (await isGnu("cp", descriptor)) && (await isGnu("ls", descriptor));
  if (!areBothGnu) return false;
  const copying = await run(descriptor, "cp", "--attributes-only", "--preserve=mode", "--", oldPath, NEW_FILE);
  return copying.hasSucceeded;
}

/** In a long listing, a plus after the mode shows an ACL. */
function showsAcl(line = ""): boolean {
  return /^\S{10}\+/.test(line);
}

/** Most systems lack the package that holds getfacl and setfacl, though their files may well have ACLs. */
async function withoutAclTools(oldPath: string, descriptor: number, mayCopy: boolean): Promise<AclOutcome> {
  const isCopied = mayCopy && (await copyByCp(oldPath, descriptor));
  // From 9.2, cp leaves the entries that the new file has inherited, if the old one has no ACL to put in their place.
  const listing = await run(descriptor, "ls", "-ldLU", "--", oldPath, NEW_FILE);
  const lines = listing.output.trimEnd().split("\n");
  const hasOldAnAcl = showsAcl(lines[0]);
  const hasNewAnAcl = showsAcl(lines.at(-1));
  if (isCopied && listing.hasSucceeded && hasOldAnAcl === hasNewAnAcl) return "same";
  return hasOldAnAcl ? "lost" : "unsure";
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
