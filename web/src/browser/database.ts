import { type IDBPDatabase, openDB } from 'idb';

/** An IndexedDB database. It is opened for each use, since Safari breaks one that is held idle. */
export function database<Stores>(name: string, create: (empty: IDBPDatabase<Stores>) => unknown) {
  type Use<T> = (open: IDBPDatabase<Stores>) => Promise<T>;

  async function using<T>(use: Use<T>) {
    const open = await openDB<Stores>(name, 1, { upgrade: (empty) => void create(empty) });
    return use(open).finally(() => open.close());
  }

  /** Gives undefined where storage is blocked or full. */
  const ifStorable = <T>(use: Use<T>) => using(use).catch(() => undefined);

  return { using, ifStorable };
}
