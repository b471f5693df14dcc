/** A user's file, as it goes to the imports service. */

/** The file's text or bytes, a `File`, or its parsed JSON. Bytes let the server work out the encoding. */
export type FileContent = string | ArrayBuffer | ArrayBufferView | Blob | object;

// In UTF-16, a zero byte stands between any two of these characters.
const IMAGE_OPENING = /"\0?i\0?m\0?a\0?g\0?e\0?"[\s\0]*:[\s\0]*"\0?/;
const CHUNK = 8192;

export async function contentOf(file: FileContent): Promise<string | Uint8Array> {
  if (typeof file === "string") return file;
  if (ArrayBuffer.isView(file)) return new Uint8Array(file.buffer, file.byteOffset, file.byteLength);
  // Not `instanceof`, which fails on a buffer from another frame.
  if (Object.prototype.toString.call(file) === "[object ArrayBuffer]") return new Uint8Array(file as ArrayBuffer);
  // React Native's Blob has no `arrayBuffer`; its Response does.
  if ("size" in file && "slice" in file) return new Uint8Array(await new Response(file as Blob).arrayBuffer());
  return JSON.stringify(file);
}

/** Empties a map's base64 `image`, which is often past the server's limit. Every other byte stays as it was. */
export function withoutImage(map: string | Uint8Array): string | Uint8Array {
  const text = typeof map === "string" ? map : oneCharacterAByte(map);
  const opening = IMAGE_OPENING.exec(text);
  if (!opening) return map;
  const start = opening.index + opening[0].length;
  const end = text.indexOf('"', start);
  if (end < 0) return map;
  if (typeof map === "string") return map.slice(0, start) + map.slice(end);
  const kept = new Uint8Array(map.length - (end - start));
  kept.set(map.subarray(0, start));
  kept.set(map.subarray(end), start);
  return kept;
}

function oneCharacterAByte(bytes: Uint8Array): string {
  let text = "";
  for (let at = 0; at < bytes.length; at += CHUNK) {
    text += Reflect.apply(String.fromCharCode, null, bytes.subarray(at, at + CHUNK));
  }
  return text;
}
