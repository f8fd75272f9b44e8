import { commitAll, createRepo, git } from '../support/index.ts';

/** Each call makes another checkout of the same repo. */
function checkoutsOf(name: string, files: Record<string, string>) {
  return () => {
    const root = createRepo(name, files);
    commitAll(root);
    git(root, 'remote', 'add', 'origin', `https://example.com/acme/${name}.git`);
    return root;
  };
}

export const client = checkoutsOf('client', {
  'package.json': '{ "name": "@acme/client", "version": "1.0.0", "main": "src/index.ts" }',
  'src/index.ts': `export function fetchOrder(id: string) {
  return id;
}

export function fetchLatest() {
  return fetchOrder('latest');
}
`,
});

export const storefront = checkoutsOf('storefront', {
  'package.json': '{ "name": "storefront", "dependencies": { "@acme/client": "^1.0.0" } }',
  'src/page.ts': `import { fetchOrder } from '@acme/client';

export function showOrder() {
  return fetchOrder('42');
}
`,
});

export const billing = checkoutsOf('billing', {
  'billing/__init__.py': '',
  'billing/orders.py': 'def refund_order(order):\n    return order\n',
  'billing/views.py': `from billing.orders import refund_order


def cancel(order):
    return refund_order(order)
`,
});

export const shipping = checkoutsOf('shipping', {
  'go.mod': 'module example.com/shipping\n',
  'ship.go': `package shipping

func ShipOrder() {}

func Dispatch() {
	ShipOrder()
}
`,
});

export const payroll = checkoutsOf('payroll', {
  'package.json': '{ "name": "payroll", "dependencies": { "@acme/client": "^1.0.0" } }',
  'salaries.ts': `import { fetchOrder } from '@acme/client';

export function secretOrder() {
  return fetchOrder('bonus');
}
`,
});
