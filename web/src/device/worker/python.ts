/** Starts Pyodide with Spades imported: from an image if there is one, and else the long way. */
import { parseTarGzip } from "nanotar";
import type { Build } from "../build";
import { dropImage, type Image, keepImage, loadImage, relink } from "./image";
import type { FileSystem, Pyodide, Runtime } from "./pyodide";

const LIBRARY = "/lib/python3.14";

type Files = Awaited<ReturnType<typeof parseTarGzip>>;

export async function startPython(build: Build): Promise<Pyodide> {
  const files = Promise.all(build.archives.map(unpack)).then((archives) => archives.flat());
  const image = await loadImage(build);
  if (image) {
    try {
      return (await boot(build, await files, image)).python;
    } catch (error) {
      console.warn("Python could not start from its image", error);
      await dropImage(build);
    }
  }
  const { python, runtime, functions } = await boot(build, await files);
  python.runPython("import spades.device.warm");
  keepImage(build, python, runtime, functions).catch((error) =>
    console.warn("Python's image could not be kept", error),
  );
  return python;
}

async function unpack(address: string): Promise<Files> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  return parseTarGzip(await response.arrayBuffer());
}

async function boot(build: Build, files: Files, image?: Image) {
  const [{ loadPyodide }, { default: createRuntime }] = await Promise.all([
    import(/* @vite-ignore */ `${build.pyodide}pyodide.js`),
    import(/* @vite-ignore */ `${build.pyodide}pyodide.asm.js`),
  ]);
  let runtime!: Runtime;
  let functions = 0;
  const python: Pyodide = await loadPyodide({
    indexURL: build.pyodide,
    env: { PYTHONPATH: LIBRARY, PYTHONDONTWRITEBYTECODE: "1" },
    createPyodideModule: (settings: Runtime) => createRuntime((runtime = settings)),
    async fsInit(fs: FileSystem) {
      write(fs, files);
      // Loaded before Python runs, the compiled libraries lie at the same addresses every time.
      for (const { name, data } of files.filter(({ name }) => name.endsWith(".so")))
        runtime.preloadedWasm[`${LIBRARY}/${name}`] = await runtime.loadWebAssemblyModule(data!, {
          loadAsync: true,
        });
      functions = runtime.wasmTable.length;
    },
    ...(image ? { _loadSnapshot: image.memory } : { _makeSnapshot: true }),
  });
  if (image) relink(runtime, image.links);
  return { python, runtime, functions };
}

function write(fs: FileSystem, files: Files): void {
  const folders = new Set(files.map(({ name }) => name.replace(/[^/]*$/, "")));
  for (const folder of folders) fs.mkdirTree(`${LIBRARY}/${folder}`);
  for (const { name, data } of files)
    fs.writeFile(`${LIBRARY}/${name}`, data ?? new Uint8Array(), { canOwn: true });
}
