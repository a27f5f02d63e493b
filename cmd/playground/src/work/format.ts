// The work: all that a student has in the page, in the form in which links and the browser's
// storage hold it. docs/internals/playground-development.md describes it, and tests/frozen keeps a
// sample of each version.
// A version is never changed: it may gain keys that can be left out, and anything else is a new one.
import * as v from "valibot";

export const VERSION = 1;

/** More files, or constants, than anyone reads. It bounds what a link can make the page draw. */
export const MAX_ITEMS = 100;
/** The editor and the engine stay quick up to here, and the browser's storage holds a few such works. */
export const MAX_BYTES = 2_000_000;

/** The name of a file: one line of moderate length. */
export const FileName = v.pipe(v.string(), v.regex(/^[^\p{Cc}]{1,200}$/u));

const File = v.object({
  name: FileName,
  text: v.string(),
  /** The file takes no part in the program, unless another includes it. */
  off: v.optional(v.boolean()),
});

const Work = v.object({
  title: v.string(),
  files: v.pipe(
    v.array(File),
    v.minLength(1),
    v.maxLength(MAX_ITEMS),
    v.check((files) => new Set(files.map((file) => file.name)).size === files.length),
  ),
  /** They override #const, as -c does. */
  constants: v.optional(v.pipe(v.array(v.object({ name: v.string(), value: v.string() })), v.maxLength(MAX_ITEMS)), []),
  /** What the page shows of it. A key or a value that the page does not know has no effect. */
  view: v.optional(v.record(v.string(), v.string()), {}),
  /** When a saved work was last edited, in milliseconds since 1970. */
  changed: v.fallback(v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(8e15))), undefined),
  /** It was split off from a work that another tab changed, and still has its title. */
  copy: v.optional(v.boolean()),
});

export type File = v.InferOutput<typeof File>;
export type Work = v.InferOutput<typeof Work>;

/** Says why a link or a saved work cannot be opened. The message follows "it". */
export class FormatError extends Error {}

export const damaged = () => new FormatError("is damaged or cut short");
export const newer = () => new FormatError("was made by a newer playground than this one");

const Stamp = v.object({ version: v.pipe(v.number(), v.integer(), v.minValue(1)) });

export function serialize(work: Work): string {
  return JSON.stringify({ version: VERSION, ...work });
}

/** Two works with the same content differ at most in what the page shows of them. */
export const contentOf = (work: Work) =>
  JSON.stringify([work.title, work.files.map(({ name, text, off }) => [name, text, !off]), work.constants]);

/** The inverse of serialize. Throws a FormatError. */
export function deserialize(text: string): Work {
  const stamped = v.safeParse(v.pipe(v.string(), v.parseJson(), v.looseObject(Stamp.entries)), text);
  if (!stamped.success) throw damaged();
  if (stamped.output.version > VERSION) throw newer();
  const work = v.safeParse(Work, stamped.output);
  if (!work.success) throw damaged();
  return work.output;
}
