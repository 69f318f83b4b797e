/**
 * Keeps Python's database file in IndexedDB. A save writes the changed blocks in one transaction,
 * so it is whole or absent, and costs the same however large the file has grown.
 */
import { BLOCK, Blocks } from "../blocks";
import { Overdue } from "../patience";
import type { FileSystem, Stream } from "./pyodide";

/** Another tab has opened the store since this one did. */
export class Superseded extends Error {}

export class Disk {
  #blocks: Blocks;
  #owner: string = crypto.randomUUID();
  #file?: { fs: FileSystem; stream: Stream };
  #savedSize = 0;
  /** The blocks that differ from the saved file, each with what it held there. */
  #changed = new Map<number, Uint8Array>();

  constructor(root: string) {
    this.#blocks = new Blocks(root);
  }

  /** Become the store's only writer, and read the file. */
  async open(): Promise<Uint8Array> {
    try {
      await this.#blocks.transact("readwrite", (_, facts) => facts.put(this.#owner, "owner"));
    } catch (error) {
      if ((error as Error).name !== "QuotaExceededError") throw error;
      // A full device can still show its games, and back them up.
      this.#owner = (
        await this.#blocks.transact("readonly", (_, facts) => facts.get("owner"))
      ).result;
    }
    const content = await this.#blocks.read();
    this.#savedSize = content.length;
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
      await this.#write(size).catch((error) =>
        error instanceof Overdue ? Promise.reject(error) : this.#write(size),
      );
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
    await this.#blocks
      .transact("readwrite", (blocks, facts) => {
        const owner = facts.get("owner");
        owner.onsuccess = () => {
          superseded = owner.result !== this.#owner;
          if (superseded) facts.transaction.abort();
        };
        facts.put(size, "size");
        for (const block of this.#changed.keys()) blocks.put(this.#read(block), block);
      })
      .catch((error) => Promise.reject(superseded ? new Superseded() : error));
  }

  #read(block: number): Uint8Array {
    const { fs, stream } = this.#file!;
    const content = new Uint8Array(BLOCK);
    return content.subarray(0, fs.read(stream, content, 0, BLOCK, block * BLOCK));
  }
}
