import test from 'ava';
import { requestIds, routeIds, topicIds } from './contract-ids.ts';
import { hole } from './values/texts.ts';

const withHoles = (text) => text.replaceAll('§', hole);

test('every way to write a route gives one id', (t) => {
  const paths = ['/a/:id', 'a/{id}/', '//a/<int:id>', '/a/[id]', '/a/{id:[^/]+}', '/a/*rest'];
  t.deepEqual(routeIds(['get'], paths), ['http:GET /a/{}']);
  t.deepEqual(routeIds(['all'], ['', '/größe']), ['http:ANY /', 'http:ANY /größe']);
  t.deepEqual(routeIds(['get'], [withHoles('§/a')]), ['http:?']);
});

test('a request keeps only its path', (t) => {
  const urls = [
    'https://user:word@host:8080/a/b?c=/d#e',
    'http://§:§/a/b',
    '§/a/b/',
    '§a/b',
    'host:80/a/b',
    'a/b§',
  ];
  t.deepEqual(requestIds(['Post'], urls.map(withHoles)), ['http:POST /a/b']);
  t.deepEqual(requestIds([hole], [withHoles('/a/§/c')]), ['http:ANY /a/{}/c']);
  t.deepEqual(requestIds(['get'], ['data:text/plain,a']), []);
});

test('a name that is not known is dynamic', (t) => {
  t.deepEqual(requestIds(['get'], ['§', '§/§', 'http://§'].map(withHoles)), ['http:?']);
  t.deepEqual(topicIds(['orders', withHoles('orders.§')]), ['topic:orders', 'topic:?']);
});
