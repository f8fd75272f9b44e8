import test from 'ava';
import { findCycles } from './cycles.ts';
import { divideIntoModules } from './modules.ts';

test('each tangle gives its size and a shortest way round', (t) => {
  const uses = { a: ['b'], b: ['c', 'd'], c: ['d'], d: ['a', 'x'], x: ['y'], y: ['x', 'z'] };
  t.deepEqual(findCycles(new Map(Object.entries(uses))), [
    { paths: ['a', 'b', 'd'], size: 4 },
    { paths: ['x', 'y'], size: 2 },
  ]);
});

test('a long chain of imports does not overflow the stack', (t) => {
  const chain = Array.from({ length: 30_000 }, (_, index) => [`${index}`, [`${index + 1}`]]);
  t.deepEqual(findCycles(new Map(chain)), []);
});

test('folders that only lead to the code are passed through', (t) => {
  const paths = ['build.kts', 'src/main/shop/App.kt', 'src/main/shop/cart/Cart.kt'];
  t.deepEqual([...divideIntoModules(paths).keys()], ['', 'src/main/shop/', 'src/main/shop/cart/']);
});
