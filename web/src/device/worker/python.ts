/** Starts Pyodide with Spades imported: from an image if there is one, and else the long way. */
import { parseTarGzip } from "nanotar";
import type { Build } from "../build";
import { keepImage, loadImage } from "./image";
import type { FileSystem, Pyodide, Runtime } from "./pyodide";

const LIBRARY = "/lib/python3.14";

type Files = Awaited<ReturnType<typeof parseTarGzip>>;

export async function startPython(build: Build): Promise<Pyodide> {
  const files = Promise.all(build.archives.map(unpack)).then((archives) => archives.flat());
  const image = await loadImage(build);
  if (image) {
    try {
      return await boot(build, files, image);
    } catch (error) {
      console.warn("Python could not start from its image", error);
    } finally {
      // Pyodide keeps its options for good, and so would keep this second copy of its memory.
      (image as { transfer?(length: number): void }).transfer?.(0);
    }
  }
  const python = await boot(build, files);
  python.runPython("import spades.device.warm");
  void keepImage(build, () => python.makeMemorySnapshot());
  return python;
}

async function unpack(address: string): Promise<Files> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  return parseTarGzip(await response.arrayBuffer());
}

async function boot(build: Build, unpacked: Promise<Files>, image?: ArrayBuffer): Promise<Pyodide> {
  const [{ loadPyodide }, { default: createRuntime }] = await Promise.all([
    import(/* @vite-ignore */ `${build.pyodide}pyodide.js`),
    import(/* @vite-ignore */ `${build.pyodide}pyodide.asm.js`),
  ]);
  let runtime!: Runtime;
  // Pyodide would go on past a failure here, so it is kept until Pyodide has started.
  let prepared!: Promise<void>;
  const loading = loadPyodide({
    indexURL: build.pyodide,
    env: { PYTHONPATH: LIBRARY, PYTHONDONTWRITEBYTECODE: "1" },
    createPyodideModule: (settings: Runtime) => createRuntime((runtime = settings)),
    fsInit: (fs: FileSystem) => (prepared = prepare(runtime, fs, unpacked, image)).catch(() => {}),
    ...(image ? { _loadSnapshot: image } : { _makeSnapshot: true }),
  });
  const python = await Promise.race([loading, failureToCompile()]);
  await prepared;
  return python;
}

/** Pyodide only logs that its WebAssembly could not be fetched or compiled, and waits for ever. */
function failureToCompile(): Promise<never> {
  const { instantiateStreaming } = WebAssembly;
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (...args) => {
      const compiling = instantiateStreaming(...args);
      compiling.catch(reject);
      return compiling;
    };
  });
}

/** All that must be in place before Python runs, or before its image is copied in. */
async function prepare(
  runtime: Runtime,
  fs: FileSystem,
  unpacked: Promise<Files>,
  image?: ArrayBuffer,
) {
  const files = await unpacked;
  const folders = new Set(files.map(({ name }) => name.replace(/[^/]*$/, "")));
  for (const folder of folders) fs.mkdirTree(`${LIBRARY}/${folder}`);
  for (const { name, data = new Uint8Array() } of files) {
    const path = `${LIBRARY}/${name}`;
    fs.writeFile(path, data, { canOwn: true });
    // Loaded this early, a compiled library lies at the same address at every start.
    if (name.endsWith(".so"))
      runtime.preloadedWasm[path] = await runtime.loadWebAssemblyModule(data, { loadAsync: true });
  }
  if (image) runtime.growMemory(image.byteLength);
}
