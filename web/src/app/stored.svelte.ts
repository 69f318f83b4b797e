const VERSION = 1;

/** Reactive state that is kept in the browser. Fields that were not stored take their defaults. */
export function stored<Value extends object>(name: string, defaults: Value): Value {
  const key = `spades.v${VERSION}.${name}`;
  const state = $state({ ...defaults, ...read(key) });
  $effect.root(() => {
    $effect(() => write(key, JSON.stringify(state)));
  });
  // Otherwise a second tab would overwrite what the first has saved.
  addEventListener("storage", (event) => event.key === key && Object.assign(state, read(key)));
  return state;
}

function read(key: string): object {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "{}");
  } catch {
    return {};
  }
}

function write(key: string, text: string): void {
  try {
    localStorage.setItem(key, text);
  } catch {
    // Storage is blocked or full: the choice still holds until the page closes.
  }
}
