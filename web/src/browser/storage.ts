/** JSON in localStorage. Where storage is blocked or full, values simply are not kept. */

export function recall<T>(key: string): T | null {
  try {
    return JSON.parse(localStorage.getItem(`knockwood.${key}`) ?? 'null');
  } catch {
    return null;
  }
}

export function remember(key: string, value: unknown) {
  try {
    localStorage.setItem(`knockwood.${key}`, JSON.stringify(value));
  } catch {
    // Play goes on without it.
  }
}

export function forget(key: string) {
  try {
    localStorage.removeItem(`knockwood.${key}`);
  } catch {
    // Nothing was kept.
  }
}
