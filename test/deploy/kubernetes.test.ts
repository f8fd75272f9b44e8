import { execFileSync } from 'node:child_process';
import { X509Certificate } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'ava';
import { parse, parseAllDocuments } from 'yaml';
import { sendHttp } from '../support/http.ts';
import { eventually, TestHome } from '../support/index.ts';
import { canRun, testWith } from '../support/tools.ts';
import { Cluster } from './cluster.ts';
import { deployed } from './deployed.ts';
import { askForCallers, untilWhole } from './listed-repos.ts';

const withKubectl = testWith(test, 'kubectl', canRun('kubectl', 'kustomize'));
const withPromtool = testWith(test, 'promtool', canRun('promtool'));
const alerts = deployed('prometheus/alerts.yaml');

function render() {
  const text = execFileSync('kubectl', ['kustomize', deployed('kubernetes')], { encoding: 'utf8' });
  return parseAllDocuments(text).map((document) => document.toJS());
}

/** As the manual has it: a token is made anywhere, and its folder becomes a Secret. */
async function createTokenSecret(cluster) {
  const home = new TestHome();
  const { token } = await home.json(['token', 'create', 'agents']);
  const folder = join(home.path, 'tokens');
  const files = readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]);
  cluster.store('gortex-tokens', Object.fromEntries(files));
  return token;
}

async function passesProbes(pod, { spec }, request) {
  const [container] = spec.template.spec.containers;
  for (const probe of ['startupProbe', 'livenessProbe', 'readinessProbe']) {
    const { scheme, path } = container[probe].httpGet;
    const url = (await pod.origin()).replace(/^\w+/, scheme.toLowerCase()) + path;
    await eventually(async () => (await sendHttp(url, request)).status === 200);
  }
}

withKubectl('the manifests answer, through a renewal and the loss of pods', async (t) => {
  const cluster = await Cluster.start(t, render());
  const [set] = cluster.all('StatefulSet');
  const [deployment] = cluster.all('Deployment');
  const { shard } = parse(cluster.read('gortex-daemon')['config.yaml']).mirrors;
  t.is(shard.count, set.spec.replicas);
  for (const name of ['gortex-ca', 'gortex-daemon', 'gortex-proxy']) cluster.issue(name);
  const token = await createTokenSecret(cluster);
  const ca = cluster.read('gortex-ca')['ca.crt'];
  const [toDaemon, toProxy] = ['gortex-daemon', 'gortex.gortex.svc'].map((servername) => ({
    ca,
    servername,
    token,
    agent: false,
  }));

  const names = Array.from({ length: shard.count }, (_, ordinal) => `gortex-daemon-${ordinal}`);
  const daemons = names.map((name) => cluster.startPod(set, name));
  const proxy = cluster.startPod(deployment, 'gortex-proxy-a');
  const origin = await proxy.origin();
  const ask = () => askForCallers(origin, { ...toProxy, headers: { host: toProxy.servername } });
  t.regex(JSON.stringify(await ask()), /does not resolve/);

  for (const [ordinal, daemon] of daemons.entries()) {
    cluster.publish(set, names[ordinal], await daemon.grpcPort());
  }
  for (const daemon of daemons) await passesProbes(daemon, set, toDaemon);
  await passesProbes(proxy, deployment, toProxy);
  await untilWhole(ask);

  const scrape = async (pod, request) =>
    (await sendHttp(`${await pod.origin()}/metrics`, request)).text;
  const metrics = (await scrape(daemons[0], toDaemon)) + (await scrape(proxy, toProxy));
  for (const name of readFileSync(alerts, 'utf8').match(/gortex_\w+/g)) {
    t.regex(metrics, new RegExp(`^${name}\\b`, 'm'));
  }
  t.regex(metrics, /^gortex_peer_up\{peer="gortex-daemon-2"\} 1$/m);

  cluster.issue('gortex-proxy');
  const { validTo } = new X509Certificate(cluster.read('gortex-proxy-tls')['tls.crt']);
  const renewed = `{use="grpc"} ${Date.parse(validTo) / 1000}\n`;
  await eventually(async () => (await scrape(proxy, toProxy)).includes(renewed));

  const statuses = await Promise.all(daemons.map((daemon) => daemon.exec('status')));
  const holders = [...names.keys()].filter((ordinal) =>
    statuses[ordinal].repos.some(({ name }) => name === 'flask'),
  );
  const remove = (ordinal) => {
    cluster.publish(set, names[ordinal]);
    return daemons[ordinal].stop();
  };
  t.is(await remove(holders[0]), 0);
  await untilWhole(ask);
  t.is(await remove(holders[1]), 0);
  t.regex(JSON.stringify(await ask()), /gortex-daemon-\d/, 'a lost repo is a gap');

  const settings = cluster.read('gortex-daemon');
  const everywhere = settings['config.yaml'].replace('replicas: 2', 'replicas: 3');
  cluster.store('gortex-daemon', { ...settings, 'config.yaml': everywhere });
  await untilWhole(ask);
});

withPromtool('Prometheus accepts the alert rules', (t) => {
  t.regex(execFileSync('promtool', ['check', 'rules', alerts], { encoding: 'utf8' }), /SUCCESS/);
});
