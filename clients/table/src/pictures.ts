/** Maps' pictures. They are too large for the server, so each stays in the browser that was given it. */

import { parsed } from "./files";

const STORE = "pictures";

export async function pictureIn(map: Blob): Promise<Blob | undefined> {
  const image = (await parsed(map))?.image;
  if (typeof image !== "string" || !image) return undefined;
  try {
    const picture = new Blob([Uint8Array.from(atob(image.replace(/^data:[^,]*,/, "")), (byte) => byte.charCodeAt(0))]);
    (await createImageBitmap(picture)).close();
    return picture;
  } catch {
    return undefined; // The walls are still worth having.
  }
}

const unsaved = new Map<string, Blob>();

export async function keepPicture(game: string, picture: Blob): Promise<void> {
  unsaved.set(game, picture);
  await inStore("readwrite", (store) => store.put(picture, game));
}

export async function dropPicture(game: string): Promise<void> {
  await inStore("readwrite", (store) => store.delete(game));
}

export async function pictureOf(game: string): Promise<Blob | undefined> {
  return unsaved.get(game) ?? inStore<Blob>("readonly", (store) => store.get(game));
}

/** Undefined where the browser keeps nothing. */
function inStore<Result>(
  mode: IDBTransactionMode,
  ask: (store: IDBObjectStore) => IDBRequest,
): Promise<Result | undefined> {
  return new Promise<Result>((resolve, reject) => {
    const opening = indexedDB.open("escarmouche");
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    opening.onerror = reject;
    opening.onsuccess = () => {
      const transaction = opening.result.transaction(STORE, mode);
      const request = ask(transaction.objectStore(STORE));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = reject;
      opening.result.close();
    };
  }).catch(() => undefined);
}
