// A game in a link's fragment, as docs/web.md describes. Links are handed out, so their format
// never changes.
import { bytesOf, streamOf } from "../engine/bytes";
import { type Options, SWITCHES } from "../engine/about";
import { type CaveFile, Refusal } from "../engine/engine";
import { refuseIfLarge } from "./files";

/** All that starts a game. */
export interface Setup {
  options: Options;
  file?: CaveFile;
}

const RECIPE = ["chambers", "wumpi", "pits", "bats", "difficulty", "steps", "shape", "level"];
const OPTIONS = ["rules", "seed", ...SWITCHES, ...RECIPE];
const DAMAGED = "This link is damaged or cut short. Ask for it again, and copy the whole of it.";

async function pack(bytes: Uint8Array): Promise<string> {
  const packed = await bytesOf(streamOf(bytes).pipeThrough(new CompressionStream("gzip")));
  const base64 = btoa(Array.from(packed, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Undoes pack(). It refuses at the limit on size, since a short link can unpack to a great
 * deal. */
async function unpack(text: string): Promise<Uint8Array> {
  const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      refuseIfLarge((size += chunk.length), "The cave in this link");
      controller.enqueue(chunk);
    },
  });
  const stream = streamOf(Uint8Array.from(binary, (letter) => letter.charCodeAt(0)))
    .pipeThrough(new DecompressionStream("gzip"))
    .pipeThrough(limit);
  try {
    return await bytesOf(stream);
  } catch (error) {
    refuseIfLarge(size, "The cave in this link");
    throw error;
  }
}

/** Measures the fields as escaped afresh, since mail programs may escape a link in another way. */
function lengthOf(fields: URLSearchParams): string {
  return String(fields.toString().length);
}

export async function linkTo({ options, file }: Setup): Promise<string> {
  const fields = new URLSearchParams(options);
  if (file) {
    fields.set("name", file.name);
    fields.set("cave", await pack(file.bytes));
  }
  return `${location.href.replace(/#.*/s, "")}#length=${lengthOf(fields)}&${fields.toString()}`;
}

function take(fields: URLSearchParams, name: string): string | null {
  const value = fields.get(name);
  fields.delete(name);
  return value;
}

async function fileIn(fields: URLSearchParams): Promise<CaveFile | undefined> {
  const name = take(fields, "name");
  const cave = take(fields, "cave");
  if (cave === null && name === null) return undefined;
  try {
    return { name: (name ?? "caves.dat").replaceAll("/", "_"), bytes: await unpack(cave ?? "") };
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal(DAMAGED);
  }
}

/** A space, quote or other sign at the end of a link, escaped or not. */
const LAST_SIGN = /(?<=.)(?:[^\w%-]|%[0-7][\da-f]|%c2%[ab][\da-f]|%e[23]%80%[\da-f]{2})$/i;
const MOST_STRAY_SIGNS = 12;

/** Returns a link's fields, without the signs that a sentence or a mail program has left after it.
 * A seed may end in any sign, so only a length can show that such a one is stray. */
function fieldsIn(fragment: string, spare = MOST_STRAY_SIGNS): URLSearchParams {
  const fields = new URLSearchParams(fragment);
  const length = take(fields, "length");
  const isWhole = length === lengthOf(fields) && length !== "0";
  if (isWhole || (length === null && /(^|&)seed=[^&]*$/.test(fragment))) return fields;
  if (spare > 0 && LAST_SIGN.test(fragment))
    return fieldsIn(fragment.replace(LAST_SIGN, ""), spare - 1);
  if (length !== null) throw new Refusal(DAMAGED);
  return fields;
}

export async function setupIn(fragment: string): Promise<Setup> {
  const fields = fieldsIn(fragment);
  const file = await fileIn(fields);
  const unknown = [...fields.keys()].find((name) => !OPTIONS.includes(name));
  if (unknown !== undefined)
    throw new Refusal(`This link is damaged: the page has no option “${unknown.slice(0, 40)}”.`);
  return { options: Object.fromEntries(fields), file };
}
