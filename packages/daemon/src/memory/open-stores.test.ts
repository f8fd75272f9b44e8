import test from 'ava';
import { OpenStores } from './open-stores.ts';

function createStores(count, maxBytes) {
  const pool = new OpenStores();
  pool.limitTo(maxBytes);
  const stores = Array.from({ length: count }, () => ({
    bytes: 10,
    isBeingRead: false,
    isOpen: false,
    opened: 0,
    closeForNow() {
      this.isOpen = false;
    },
    use() {
      if (!this.isOpen) this.opened++;
      this.isOpen = true;
      pool.used(this);
    },
  }));
  return { pool, stores, openCount: () => stores.filter(({ isOpen }) => isOpen).length };
}

test('searches of more repos than fit keep most of the same stores open', (t) => {
  const { stores, openCount } = createStores(10, 60);
  for (let search = 0; search < 5; search++) for (const store of stores) store.use();
  t.is(openCount(), 6);
  t.is(stores.filter(({ opened }) => opened === 1).length, 5);
});

test('a store that is being read is not closed', (t) => {
  const { stores } = createStores(3, 10);
  stores[0].isBeingRead = true;
  for (const store of stores) store.use();
  t.deepEqual(
    stores.map(({ isOpen }) => isOpen),
    [true, false, true],
  );
});

test('reserved memory and a lower limit both leave less room', (t) => {
  const { pool, stores, openCount } = createStores(10, 100);
  pool.reserve(30);
  for (const store of stores) store.use();
  t.is(openCount(), 7);
  pool.limitTo(0);
  t.is(openCount(), 1);
});
