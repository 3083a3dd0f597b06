// Files in and out.
import { type CaveFile, Refusal } from "../engine/engine";

export const MOST_BYTES = 256 * 1024;

export interface TextFile {
  name: string;
  text: string;
}

export function refuseIfLarge(bytes: number, what: string): void {
  if (bytes > MOST_BYTES)
    throw new Refusal(`${what} is larger than the ${MOST_BYTES / 1024} KiB that the page takes.`);
}

export function encoded({ name, text }: TextFile): CaveFile {
  return { name, bytes: new TextEncoder().encode(text) };
}

/** Only for a file that the engine has read, and so found to be UTF-8. */
export function decoded({ name, bytes }: CaveFile): TextFile {
  return { name, text: new TextDecoder().decode(bytes) };
}

/** FileReader follows a byte-order mark, as Notepad writes for UTF-16. */
function textOf(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(new Refusal(`${file.name} cannot be read.`));
    reader.readAsText(file);
  });
}

/** Returns the file in UTF-8. One that is not all text stays as it is, for the engine to say where. */
export async function readFile(file: File): Promise<CaveFile> {
  refuseIfLarge(file.size, file.name);
  const text = await textOf(file);
  const bytes = await (text.includes("\ufffd") ? file : new Blob([text])).arrayBuffer();
  refuseIfLarge(bytes.byteLength, file.name);
  return { name: file.name, bytes: new Uint8Array(bytes) };
}

/** The type is not text/plain, for which some browsers would add .txt to caves.dat. */
export function download({ name, text }: TextFile): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => {
    URL.revokeObjectURL(href);
  }, 60_000);
}
