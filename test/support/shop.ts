/** A small repo with an interface, callers, an unresolved call and two symbols of one name. */
export const shopFiles = {
  'src/storage.ts': `export interface Storage {
  save(key: string): void;
}

export class DiskStorage implements Storage {
  save(key: string): void {
    normalise(key);
  }
}

/** Makes a key safe. */
export function normalise(key: string): string {
  return key.trim();
}
`,
  'src/cart.ts': `import { DiskStorage, normalise, type Storage } from './storage.ts';

export function checkout(storage: Storage) {
  const key = normalise('order');
  storage.save(key);
}

export function backUp(disk: DiskStorage, unknown) {
  disk.save('backup');
  unknown.save('maybe');
}

export function main() {
  checkout(new DiskStorage());
}
`,
  'README.md': '# Shop\n\nOrders are saved at checkout.\n',
};
