/** Starts Pyodide: from an image if there is one, and else the long way. */
import { createTar, parseTar, parseTarGzip } from "nanotar";
import type { Build } from "../build";
import { Image, keepImage } from "./image";
import type { FileSystem, Pyodide, Runtime } from "./pyodide";

const LIBRARY = "/lib/python3.14";
export const STORE_FOLDER = "/data";
/** In an image's archive, what Pyodide puts before the memory in a snapshot. */
const HEADER = "snapshot-header";

export type Stage = `loading the ${"store" | "image" | "runtime" | "app"}` | "making the image";

export interface Way {
  /** Neither use an image nor make one. */
  plain: boolean;
  avoidWasmGc: boolean;
}

export interface Started {
  fromImage: boolean;
  trampoline: "WebAssembly" | "JavaScript";
  megabytes: number;
}

/** `spades.device.warm`. */
interface Warm {
  warm(folder: string): void;
  imported(): string;
  prove(): void;
}

type Files = { name: string; data?: Uint8Array }[];

export async function startPython(
  build: Build,
  { plain, avoidWasmGc }: Way,
  onstage: (stage: Stage) => void,
): Promise<[Pyodide, Started]> {
  // `spades site` has made Pyodide ask this.
  Object.assign(globalThis, { avoidWasmGc });
  // With stack switching, which nothing here needs, each step of a task would take a stack of its own.
  Reflect.deleteProperty(WebAssembly, "Suspending");
  const image = plain ? undefined : await Image.find(build);
  onstage(image ? "loading the image" : "loading the runtime");
  const files = image
    ? parseTar(await image.archive())
    : (await Promise.all(build.archives.map(unpack))).flat();
  const [python, functions] = await boot(build, files, image, !plain && !image);
  const runtime = python._module;

  if (!image) onstage("loading the app");
  const warm = python.pyimport<Warm>("spades.device.warm");
  warm.prove();
  if (!image && !plain) {
    onstage("making the image");
    warm.warm(STORE_FOLDER);
    const needed = withoutImported(files, warm.imported());
    const archive = createTar([...needed, { name: HEADER, data: snapshotHeader(python) }]);
    await keepImage(build, runtime, functions, archive as Uint8Array<ArrayBuffer>);
  }

  // Pyodide keeps its options for good, and through them these.
  files.length = 0;

  const word = (address: number) => runtime.HEAPU32[address >>> 2];
  const usesGc = word(runtime.__PyRuntime + word(runtime.__PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET));
  const megabytes = Math.round(runtime.HEAP8.length / 1e6);
  return [
    python,
    { fromImage: !!image, trampoline: usesGc ? "WebAssembly" : "JavaScript", megabytes },
  ];
}

async function unpack(address: string): Promise<Files> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  return parseTarGzip(await response.arrayBuffer());
}

/** Returns Python, and how many functions there were before it ran. */
async function boot(build: Build, files: Files, image: Image | undefined, forImage: boolean) {
  const [{ loadPyodide }, { default: createRuntime }] = await Promise.all([
    import(/* @vite-ignore */ `${build.pyodide}pyodide.js`),
    import(/* @vite-ignore */ `${build.pyodide}pyodide.asm.js`),
  ]);
  let runtime!: Runtime;
  let functions = 0;
  const python = await new Promise<Pyodide>((resolve, reject) => {
    // Pyodide would wait for ever after a failure to compile, and go on past one in `fsInit`.
    const { instantiateStreaming } = WebAssembly;
    WebAssembly.instantiateStreaming = (...args) => {
      const compiling = instantiateStreaming(...args);
      compiling.catch(reject);
      return compiling;
    };
    loadPyodide({
      indexURL: build.pyodide,
      env: { PYTHONPATH: LIBRARY, PYTHONDONTWRITEBYTECODE: "1" },
      async createPyodideModule(settings: Runtime) {
        await createRuntime((runtime = settings));
        await image?.restore(runtime);
        return runtime;
      },
      fsInit: (fs: FileSystem) =>
        install(runtime, fs, files).then(() => (functions = runtime.wasmTable.length), reject),
      _makeSnapshot: forImage,
      _loadSnapshot: files.find(({ name }) => name === HEADER)?.data?.slice(),
    }).then(resolve, reject);
  });
  return [python, functions] as const;
}

async function install(runtime: Runtime, fs: FileSystem, files: Files): Promise<void> {
  const folders = new Set(files.map(({ name }) => name.replace(/[^/]*$/, "")));
  for (const folder of folders) fs.mkdirTree(`${LIBRARY}/${folder}`);
  for (const { name, data = new Uint8Array() } of files) {
    const [path, isLibrary] = [`${LIBRARY}/${name}`, name.endsWith(".so")];
    // Loaded this early, a compiled library lies at the same address at every start.
    if (isLibrary)
      runtime.preloadedWasm[path] = await runtime.loadWebAssemblyModule(data, { loadAsync: true });
    // Opening one would copy its file into Python's memory, for nothing.
    fs.writeFile(path, isLibrary ? new Uint8Array() : data);
  }
}

function withoutImported(files: Files, imported: string): Files {
  const paths = new Set(imported.split("\n"));
  return files.filter(({ name }) => !name.endsWith(".pyc") || !paths.has(`${LIBRARY}/${name}`));
}

/** A snapshot of no memory, which spares Pyodide a copy of it. */
function snapshotHeader(python: Pyodide): Uint8Array {
  const { HEAP8 } = python._module;
  python._module.HEAP8 = new Int8Array();
  try {
    return python.makeMemorySnapshot();
  } finally {
    python._module.HEAP8 = HEAP8;
  }
}
