const VERSION = 1;
/** Several sites may share an origin, as on github.io. */
const SITE = new URL(".", location.href).pathname;

const asAtFirst = new WeakMap<object, string>();

/** Whether a stored value still has all its defaults. */
export const isUntouched = (state: object) => JSON.stringify(state) === asAtFirst.get(state);

/** Reactive state that is kept in the browser. Fields that were not stored take their defaults. */
export function stored<Value extends object>(name: string, defaults: Value): Value {
  const formerKey = `spades.v${VERSION}.${name}`;
  const key = `${formerKey} ${SITE}`;
  // The former key stays, since another site on this origin may not have read it yet.
  const state = $state({ ...defaults, ...(read(key) ?? read(formerKey)) });
  asAtFirst.set(state, JSON.stringify(defaults));
  $effect.root(() => {
    $effect(() => write(key, JSON.stringify(state)));
  });
  // Otherwise a second tab would overwrite what the first has saved.
  addEventListener("storage", (event) => event.key === key && Object.assign(state, read(key)));
  return state;
}

function read(key: string): object | null {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

function write(key: string, text: string): void {
  try {
    localStorage.setItem(key, text);
  } catch {
    // Storage is blocked or full: the choice still holds until the page closes.
  }
}
