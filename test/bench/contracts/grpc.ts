// Scores service contracts on microservices-demo, spread over three daemons. See README.md.
import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { createOrganisation } from '../../federation/organisation.ts';
import { markdownTable } from '../markdown-table.ts';

interface Row {
  readonly role: string;
  readonly contract: string;
  readonly repo: string;
  readonly path: string;
  readonly line: number;
}

const daemonCount = 3;
const lineTolerance = 2;
const handler = 'productcatalogservice/product_catalog.go::productCatalog.GetProduct';
const directCallers = ['frontend/rpc.go:53', 'checkoutservice/main.go:344'];
const httpHandlers = ['productHandler', 'addToCartHandler', 'viewCartHandler'];

function readTruth(): Row[] {
  const text = readFileSync(
    new URL('truth/microservices-demo.contracts.tsv', import.meta.url),
    'utf8',
  );
  const [, ...lines] = text.split('\n').filter((line) => line !== '' && !line.startsWith('#'));
  return lines.map((line) => {
    const [role = '', contract = '', repo = '', path = '', number] = line.split('\t');
    return { role, contract, repo, path, line: Number(number) };
  });
}

function without(rows: readonly Row[], others: readonly Row[]): string[] {
  const identity = ({ role, contract, repo, path }: Row) => `${role} ${contract} ${repo}/${path}`;
  const isSame = (a: Row, b: Row) =>
    identity(a) === identity(b) && Math.abs(a.line - b.line) <= lineTolerance;
  return rows
    .filter((row) => !others.some((other) => isSame(row, other)))
    .map((row) => `${identity(row)}:${row.line}`);
}

/** Each check, with what it found wrong. */
async function runChecks(checkout: string): Promise<[title: string, faults: string[]][]> {
  const source = resolve(checkout, 'src');
  const services = readdirSync(source).map((name) => join(source, name));
  const perDaemon = Math.ceil(services.length / daemonCount);
  const organisation = await createOrganisation();
  try {
    const daemons = [];
    for (let index = 0; index < daemonCount; index++) {
      // In runs, which puts GetProduct and each of its callers on a daemon of its own.
      const held = services.slice(index * perDaemon, (index + 1) * perDaemon);
      daemons.push(await organisation.addDaemon(`daemon${index}`, held));
    }
    const proxy = await organisation.addProxyHost('proxy');
    const [plain, joined] = [
      await proxy.proxyAgent(daemons),
      await proxy.proxyAgent(daemons, '--edges'),
    ];
    const all = { limit: 1000, max_tokens: 1_000_000 };
    const listed: Row[] = (await plain.json('contracts', { ...all, query: 'grpc:' })).results;
    const found = listed.filter(({ role }) => role !== 'declaration');
    const callers: (Row & { name: string; depth: number })[] = (
      await joined.json('get_callers', { ...all, id: handler, depth: 3 })
    ).results;
    const places = callers
      .filter(({ depth }) => depth === 1)
      .map(({ repo, path, line }) => `${repo}/${path}:${line}`);
    const names = callers.filter(({ repo }) => repo === 'frontend').map(({ name }) => name);
    const { missing } = (await plain.json('get_callers', { id: handler })).coverage;
    const truth = readTruth();
    return [
      [`All ${truth.length} rows are found`, without(truth, found)],
      [`None of the ${found.length} gRPC rows is false`, without(found, truth)],
      ['GetProduct has its two callers', directCallers.filter((place) => !places.includes(place))],
      ['Depth 3 reaches the HTTP handlers', httpHandlers.filter((name) => !names.includes(name))],
      [
        'With edges off the answer says so',
        missing.some(({ reason }: { reason: string }) => reason === 'edges_off') ? [] : ['no gap'],
      ],
    ];
  } finally {
    await organisation.close();
  }
}

const [checkout] = parseArgs({ allowPositionals: true }).positionals;
if (checkout === undefined) {
  console.error('usage: pnpm bench:contracts CHECKOUT_OF_MICROSERVICES_DEMO');
  process.exit(2);
}
const checks = await runChecks(checkout);
const rows = checks.map(([title, faults]) => [title, faults.join(', ') || 'yes']);
console.log(markdownTable([['Check', 'Result'], ...rows]));
process.exitCode = checks.some(([, faults]) => faults.length > 0) ? 1 : 0;
