/** The database file as blocks in IndexedDB. These names and the block size are a stored format. */
import { within } from "./patience";

export const BLOCK = 16_384;
const [BLOCKS, FACTS] = ["blocks", "facts"];
/** After a sleep, Safari's IndexedDB may never answer. */
const PATIENCE = 7;

export class Blocks {
  #name: string;
  #database?: IDBDatabase;

  constructor(root: string) {
    this.#name = `spades ${root}`;
  }

  async read(): Promise<Uint8Array<ArrayBuffer>> {
    const [keys, blocks, size] = await this.transact(
      "readonly",
      (blocks, facts) => [blocks.getAllKeys(), blocks.getAll(), facts.get("size")] as const,
    );
    const content = new Uint8Array(size.result ?? 0);
    keys.result.forEach((key, index) => {
      const start = (key as number) * BLOCK;
      if (start < content.length)
        content.set(blocks.result[index].subarray(0, content.length - start), start);
    });
    return content;
  }

  async transact<Requests>(
    mode: IDBTransactionMode,
    work: (blocks: IDBObjectStore, facts: IDBObjectStore) => Requests,
  ): Promise<Requests> {
    try {
      return await within(PATIENCE, async (alive) => {
        this.#database ??= await connect(this.#name);
        const transaction = this.#database.transaction([BLOCKS, FACTS], mode, {
          durability: "strict",
        });
        // A large write shows its progress block by block, and a large read shows none.
        if (mode === "readonly") alive(10 * PATIENCE);
        transaction.addEventListener("success", () => alive(), true);
        return new Promise((resolve, reject) => {
          transaction.onabort = () => reject(transaction.error);
          try {
            const requests = work(transaction.objectStore(BLOCKS), transaction.objectStore(FACTS));
            transaction.oncomplete = () => resolve(requests);
          } catch (error) {
            reject(error);
            transaction.abort();
          }
        });
      });
    } catch (error) {
      this.close();
      throw error;
    }
  }

  close(): void {
    this.#database?.close();
    this.#database = undefined;
  }
}

function connect(name: string): Promise<IDBDatabase> {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(name, 1);
    request.onupgradeneeded = () =>
      [BLOCKS, FACTS].forEach((store) => request.result.createObjectStore(store));
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
