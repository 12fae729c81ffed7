import { createReadStream } from "node:fs";
import { invalidField, tooLarge } from "../../base/errors.ts";

const MAX_TEXT_BYTES = 4 * 2 ** 20;
const READ_PROBLEMS: Record<string, string> = {
  ENOENT: "does not exist",
  EISDIR: "is a folder",
  EACCES: "may not be read",
};

/** Reads a file, or standard input for `-`. */
export async function readBytes(option: string, path: string, maxBytes: number): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  try {
    for await (const chunk of path === "-" ? process.stdin : createReadStream(path)) {
      size += chunk.length;
      if (size > maxBytes) break;
      chunks.push(chunk);
    }
  } catch (error) {
    const { code = "" } = error as NodeJS.ErrnoException;
    throw invalidField(option, `${path} ${READ_PROBLEMS[code] ?? `could not be read (${code})`}.`);
  }
  if (size > maxBytes) throw tooLarge(path === "-" ? "The input" : path, maxBytes);
  return Buffer.concat(chunks);
}

export async function readText(option: string, path: string): Promise<string> {
  const bytes = await readBytes(option, path, MAX_TEXT_BYTES);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes).replaceAll(/\r\n?/g, "\n");
  } catch {
    throw invalidField(option, `${path} is not UTF-8 text. Save it as UTF-8 and try again.`);
  }
}
