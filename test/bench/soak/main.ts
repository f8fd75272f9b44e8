// pnpm bench:soak [--seconds 600] [--rate 5] [--sabotage]
// Needs Linux, root, iproute2 and nftables. docs/operations.md has the method.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import { hub, Namespaces } from './namespaces.ts';
import { describeFindings, failuresIn } from './report.ts';
import { runSoak } from './run-soak.ts';

const { values } = parseArgs({
  options: {
    seconds: { type: 'string', default: '600' },
    rate: { type: 'string', default: '5' },
    sabotage: { type: 'boolean', default: false },
  },
});
const [seconds, queriesPerSecond] = [Number(values.seconds), Number(values.rate)];
/** For starting, settling and stopping. */
const marginSeconds = 480;

/** Makes the namespaces, runs this script again inside them, and removes them however that ends. */
async function launch(): Promise<number> {
  const lacksTools = ['ip', 'nft'].some((tool) => spawnSync(tool, ['-V']).error);
  if (process.getuid?.() !== 0 || lacksTools || !(seconds >= 30 && queriesPerSecond > 0)) {
    console.error('Run it as root on Linux with iproute2 and nftables, for 30 --seconds or more');
    return 2;
  }
  const folder = mkdtempSync(join(tmpdir(), 'gortex-soak-'));
  const namespaces = new Namespaces(basename(folder));
  process.on('exit', () => namespaces.remove());
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit(1));
  namespaces.create();
  const script = [process.execPath, ...process.execArgv, ...process.argv.slice(1)];
  const inside = spawn('ip', [...namespaces.enter(hub), ...script], {
    env: { ...process.env, GORTEX_SOAK_FOLDER: folder },
    stdio: 'inherit',
    timeout: (seconds + marginSeconds) * 1000,
  });
  const [code] = await once(inside, 'exit');
  namespaces.remove();
  if (code === 0) rmSync(folder, { recursive: true });
  else console.error(`The logs are in ${folder}`);
  return code ?? 1;
}

async function soak(folder: string): Promise<number> {
  const options = { folder, seconds, queriesPerSecond, sabotage: values.sabotage };
  const findings = await runSoak(new Namespaces(basename(folder)), options);
  const failures = failuresIn(findings);
  console.log(describeFindings(findings));
  console.log(failures.length === 0 ? 'Passed' : `Failed: ${failures.join('; ')}`);
  return failures.length === 0 ? 0 : 1;
}

const folder = process.env['GORTEX_SOAK_FOLDER'];
process.exit(await (folder ? soak(folder) : launch()));
