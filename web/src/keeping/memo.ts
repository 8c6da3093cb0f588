/** Where the user was, in the browser's small stores. Losing one loses no work. */

const version = 2;

type Store = "sessionStorage" | "localStorage";

export function recall<Value>(store: Store, name: string): Value | undefined {
  try {
    const stored = JSON.parse(window[store].getItem(`mansuba.${name}`) ?? "{}");
    return stored.version === version ? (stored as Value) : undefined;
  } catch {
    return undefined;
  }
}

export function memorise(store: Store, name: string, value: object): void {
  try {
    window[store].setItem(`mansuba.${name}`, JSON.stringify({ ...value, version }));
  } catch {
    // The page then starts where it would on a first visit.
  }
}
