// A link holds a work in its fragment: "#v1." and then the work's JSON, gzipped and in URL-safe base64.
import { fromUint8Array, toUint8Array } from "js-base64";
import { damaged, deserialize, FormatError, MAX_BYTES, newer, serialize, VERSION, type Work } from "./format.ts";

/** Browsers open addresses of a million characters at least, and the rest of the address needs room too. */
const MAX_FRAGMENT = 500_000;

const oversized = () => new FormatError("is too large for a link");

/** Returns the fragment, with its "#". Throws a FormatError if unpack would refuse it. */
export async function pack(work: Work): Promise<string> {
  const json = new Blob([serialize({ ...work, changed: undefined, copy: undefined })]);
  const packed = await new Response(json.stream().pipeThrough(new CompressionStream("gzip"))).arrayBuffer();
  const fragment = `#v${VERSION}.${fromUint8Array(new Uint8Array(packed), true)}`;
  if (json.size > MAX_BYTES || fragment.length > MAX_FRAGMENT) throw oversized();
  return fragment;
}

/** The inverse of pack. Throws a FormatError. */
export async function unpack(fragment: string): Promise<Work> {
  if (fragment.length > MAX_FRAGMENT) throw oversized();
  // A link in a message may take in the full stop or the bracket after it.
  const [, version, base64] = /^#v([1-9]\d*)\.([\w+/-]*)/.exec(fragment) ?? [];
  if (base64 === undefined) throw damaged();
  if (Number(version) > VERSION) throw newer();
  try {
    const json = new Blob([toUint8Array(base64)]).stream().pipeThrough(new DecompressionStream("gzip"));
    return deserialize(await readBounded(json));
  } catch (error) {
    throw error instanceof FormatError ? error : damaged();
  }
}

/** Stops at MAX_BYTES, since a short link can unpack to a thousand times its length. */
async function readBounded(stream: ReadableStream<Uint8Array<ArrayBuffer>>): Promise<string> {
  const reader = stream.getReader();
  const chunks = [];
  let size = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    size += read.value.length;
    if (size > MAX_BYTES) throw oversized();
    chunks.push(read.value);
  }
  return new Blob(chunks).text();
}
