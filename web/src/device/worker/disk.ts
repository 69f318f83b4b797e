/**
 * Keeps the database file in IndexedDB, in blocks. A save writes the changed blocks in one
 * transaction, so it is whole or absent, and costs the same however large the file has grown.
 * These names and the block size are a stored format.
 */
import type { FileSystem, Stream } from "./pyodide";

const BLOCK = 16_384;
const [BLOCKS, FACTS] = ["blocks", "facts"];

/** Another tab has opened the store since this one did. */
export class Superseded extends Error {}

export class Disk {
  #name: string;
  #database?: IDBDatabase;
  #owner: string = crypto.randomUUID();
  #file?: { fs: FileSystem; stream: Stream };
  #savedSize = 0;
  /** The blocks that differ from the saved file, each with what it held there. */
  #changed = new Map<number, Uint8Array>();

  constructor(name: string) {
    this.#name = name;
  }

  /** Become the store's only writer, and read the file. */
  async open(): Promise<Uint8Array> {
    try {
      await this.#transact("readwrite", (_, facts) => facts.put(this.#owner, "owner"));
    } catch (error) {
      if ((error as Error).name !== "QuotaExceededError") throw error;
      // A full device can still show its games, and back them up.
      this.#owner = (await this.#transact("readonly", (_, facts) => facts.get("owner"))).result;
    }
    const [keys, blocks, size] = await this.#transact(
      "readonly",
      (blocks, facts) => [blocks.getAllKeys(), blocks.getAll(), facts.get("size")] as const,
    );
    const content = new Uint8Array((this.#savedSize = size.result ?? 0));
    keys.result.forEach((key, index) => {
      const start = (key as number) * BLOCK;
      if (start < content.length)
        content.set(blocks.result[index].subarray(0, content.length - start), start);
    });
    return content;
  }

  /** Put the file where Python can open it, and note every write to it from now on. */
  mount(fs: FileSystem, path: string, content: Uint8Array): void {
    fs.writeFile(path, content, { canOwn: true });
    const { node } = fs.lookupPath(path);
    const { write } = node.stream_ops;
    node.stream_ops = {
      ...node.stream_ops,
      write: (stream, buffer, offset, length, position) => {
        for (let block = Math.floor(position / BLOCK); block * BLOCK < position + length; block++)
          if (!this.#changed.has(block)) this.#changed.set(block, this.#read(block));
        return write(stream, buffer, offset, length, position);
      },
    };
    this.#file = { fs, stream: fs.open(path, "r+") };
  }

  /** Make the file durable. If that fails, it is put back as it was last saved. */
  async save(): Promise<void> {
    if (!this.#changed.size) return;
    const { fs, stream } = this.#file!;
    const { size } = fs.stat(stream.path);
    try {
      // Safari drops its connections while a page sleeps, so one failure proves nothing.
      await this.#write(size).catch(() => this.#write(size));
    } catch (error) {
      // The blocks stay noted, so the next save mends them if this one was made after all.
      for (const [block, old] of this.#changed) fs.write(stream, old, 0, old.length, block * BLOCK);
      fs.truncate(stream.path, this.#savedSize);
      throw error;
    }
    this.#changed.clear();
    this.#savedSize = size;
  }

  async #write(size: number): Promise<void> {
    let superseded = false;
    await this.#transact("readwrite", (blocks, facts) => {
      const owner = facts.get("owner");
      owner.onsuccess = () => {
        superseded = owner.result !== this.#owner;
        if (superseded) facts.transaction.abort();
      };
      facts.put(size, "size");
      for (const block of this.#changed.keys()) blocks.put(this.#read(block), block);
    }).catch((error) => Promise.reject(superseded ? new Superseded() : error));
  }

  #read(block: number): Uint8Array {
    const { fs, stream } = this.#file!;
    const content = new Uint8Array(BLOCK);
    return content.subarray(0, fs.read(stream, content, 0, BLOCK, block * BLOCK));
  }

  async #transact<Requests>(
    mode: IDBTransactionMode,
    work: (blocks: IDBObjectStore, facts: IDBObjectStore) => Requests,
  ): Promise<Requests> {
    try {
      this.#database ??= await connect(this.#name);
      const transaction = this.#database.transaction([BLOCKS, FACTS], mode, {
        durability: "strict",
      });
      return await new Promise((resolve, reject) => {
        transaction.onabort = () => reject(transaction.error);
        try {
          const requests = work(transaction.objectStore(BLOCKS), transaction.objectStore(FACTS));
          transaction.oncomplete = () => resolve(requests);
        } catch (error) {
          reject(error);
          transaction.abort();
        }
      });
    } catch (error) {
      this.#database?.close();
      this.#database = undefined;
      throw error;
    }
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
