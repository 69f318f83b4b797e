/** The parts of Pyodide that the worker uses. `spades site` fetches it, so it is not bundled. */
export interface Stream {
  path: string;
}

type Transfer = (
  stream: Stream,
  buffer: Uint8Array,
  offset: number,
  length: number,
  position: number,
) => number;

export interface FileSystem {
  mkdirTree(path: string): void;
  writeFile(path: string, content: Uint8Array, options?: { canOwn: boolean }): void;
  lookupPath(path: string): { node: { stream_ops: { write: Transfer } } };
  open(path: string, mode: string): Stream;
  stat(path: string): { size: number };
  truncate(path: string, size: number): void;
  read: Transfer;
  write: Transfer;
}

/** Emscripten's module, under Pyodide. */
export interface Runtime {
  HEAP8: Int8Array;
  HEAPU32: Uint32Array;
  wasmTable: WebAssembly.Table;
  __PyRuntime: number;
  __PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET: number;
  growMemory(bytes: number): void;
  /** Each compiled library's exports by its path, where `dlopen` looks first. */
  preloadedWasm: Record<string, Record<string, unknown>>;
  loadWebAssemblyModule(code: Uint8Array, flags: object): Promise<Record<string, unknown>>;
}

export interface Pyodide {
  FS: FileSystem;
  _module: Runtime;
  _api: { on_fatal(error: unknown): void };
  pyimport<Module>(name: string): Module;
  makeMemorySnapshot(): Uint8Array<ArrayBuffer>;
}
