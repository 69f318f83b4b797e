// remote.c for the WebAssembly library that Pyodide loads. Takes its file, then its functions.
import { readFileSync, readSync, writeSync } from "node:fs";

const [file, ...names] = process.argv.slice(2);
const STACK_TOP = 1 << 20;
const memory = new WebAssembly.Memory({ initial: 256 });
const { exports } = new WebAssembly.Instance(new WebAssembly.Module(readFileSync(file)), {
  env: {
    memory,
    __memory_base: 1024,
    __table_base: 0,
    __stack_pointer: new WebAssembly.Global({ value: "i32", mutable: true }, STACK_TOP),
  },
});

function move(transfer, stream, bytes) {
  for (let done = 0; done < bytes.length; ) {
    const moved = transfer(stream, bytes.subarray(done));
    if (!moved) process.exit(0);
    done += moved;
  }
  return bytes;
}

const readInt = () => new Int32Array(move(readSync, 0, new Uint8Array(4)).buffer)[0];

for (;;) {
  const [name, count, blocks] = [names[readInt()], readInt(), []];
  let free = STACK_TOP;
  const values = Array.from({ length: count }, () => {
    const [isMemory, value, at] = [readInt(), readInt(), free];
    if (!isMemory) return value;
    blocks.push(move(readSync, 0, new Uint8Array(memory.buffer, at, value)));
    free += 64 * Math.ceil(value / 64);
    return at;
  });
  const result = new Int32Array([exports[`spades_${name}`](...values) ?? 0]);
  for (const bytes of [new Uint8Array(result.buffer), ...blocks]) move(writeSync, 1, bytes);
}
