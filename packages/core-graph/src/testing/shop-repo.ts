import type { RepoSpec } from './repo-spec.ts';

/** The repo that the conformance suite asks about. */
export const shopRepo: RepoSpec = {
  name: 'shop',
  provides: { 'npm:shop': '1.2.0' },
  files: {
    'src/index.ts': {
      entry: 'npm:shop',
      symbols: { '': { members: { open: 'src/cart.ts::openCart' }, fallback: ['src/store.ts::'] } },
    },
    'src/store.ts': {
      symbols: {
        Store: { kind: 'interface' },
        'Store.save': {},
        DiskStore: { implements: ['Store'], fallback: ['Store'] },
        'DiskStore.constructor': { kind: 'constructor', call: ['npm:disk mount'] },
        'DiskStore.save': { overrides: ['Store.save'] },
        CachedStore: { extends: ['DiskStore'], fallback: ['DiskStore'] },
        'CachedStore.save': { overrides: ['DiskStore.save'], call: ['DiskStore.save'] },
        'CachedStore.client': { kind: 'field', fallback: ['npm:redis Client'] },
      },
    },
    'src/cart.ts': {
      symbols: {
        '': { import: ['src/store.ts::DiskStore'] },
        Cart: { doc: 'What a customer is about to buy.' },
        'Cart.total': { contracts: ['provider http:GET /carts/{}/total'] },
        'Cart.checkout': { call: ['Cart.total', 'src/store.ts::Store.save', '?notify'] },
        openCart: { result: 'Cart', call: ['src/store.ts::DiskStore.constructor'], type: ['Cart'] },
        notify: { contracts: ['provider topic:orders', 'consumer grpc:Mail/Send from mail.v1'] },
        main: { call: ['openCart', 'Cart.checkout'], reference: ['Cart.total'] },
      },
    },
    'test/cart.test.ts': {
      symbols: { openCart: {}, testCartTotal: { call: ['src/cart.ts::Cart.total'] } },
    },
    'docs/größe [1].md': { language: '', text: 'Größe of a cart\r\nsecond line\r\n' },
  },
};
