import { Buffer } from "node:buffer";
import { readFile, stat } from "node:fs/promises";
import { invalidField, tooLarge } from "../../base/errors.ts";
import { MAX_FILE_BYTES } from "../../engine/import/post.ts";
import type { Origin } from "../../services/call.ts";

interface FileFields {
  content?: string;
  content_base64?: string;
  path?: string;
}

/** The file to import, from whichever one way it was sent. */
export async function fileBytes(
  { content, content_base64, path }: FileFields,
  { upload, transport }: Origin,
): Promise<Uint8Array> {
  if ([content, content_base64, path, upload].filter((source) => source !== undefined).length !== 1) {
    throw invalidField(
      "content",
      "send the file in exactly one way: content, content_base64, path (stdio) or the request's body (REST).",
    );
  }
  if (path !== undefined && transport !== "stdio" && transport !== "cli") {
    throw invalidField("path", "is taken only over stdio. Send the file as content or content_base64.");
  }
  const bytes =
    upload ?? (path ? await readLocalFile(path) : (fromBase64(content_base64) ?? Buffer.from(content ?? "")));
  if (bytes.length > MAX_FILE_BYTES) throw tooLarge("The file", MAX_FILE_BYTES);
  return bytes;
}

async function readLocalFile(path: string): Promise<Uint8Array> {
  const unreadable = (): never => {
    throw invalidField("path", `there is no file that can be read at ${path}. Give its full path.`);
  };
  const file = await stat(path).catch(unreadable);
  if (!file.isFile()) unreadable();
  if (file.size > MAX_FILE_BYTES) throw tooLarge("The file", MAX_FILE_BYTES);
  return readFile(path).catch(unreadable);
}

function fromBase64(encoded: string | undefined): Uint8Array | undefined {
  try {
    return encoded === undefined ? undefined : Uint8Array.fromBase64(encoded.replace(/^data:[^,]{0,200},/, ""));
  } catch {
    throw invalidField("content_base64", "is not base64. Encode the file's bytes, or send CSV text as content.");
  }
}
