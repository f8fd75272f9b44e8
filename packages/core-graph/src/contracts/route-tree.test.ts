import test from 'ava';
import { RouteTree } from './route-tree.ts';

test('a request finds the route that is spelled like it, or else one in other letter case', (t) => {
  const tree = new RouteTree();
  for (const path of ['/api/orders', '/api/Items', '/api/items']) tree.add(`http:GET ${path}`);
  const find = (name) => tree.find({ method: 'GET', segments: ['api', name] });
  t.deepEqual(find('Orders'), ['http:GET /api/orders']);
  t.deepEqual(find('Items'), ['http:GET /api/Items']);
  t.deepEqual(find('carts'), []);
});
