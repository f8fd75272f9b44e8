import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeFiles } from '../../support/folders.ts';
import { sendHttp, toolCall } from '../../support/http.ts';
import { ChangingRepo } from './changing-repo.ts';
import { Host } from './host.ts';
import { addressOf, daemonNames, type Namespaces, proxyNames } from './namespaces.ts';
import { everyRepo, type Question } from './reference.ts';

const certificateLifetime = '6m';
/** Only the proxies are asked, so the daemons need not probe one another. */
const federation = { discover: false };
const httpPort = 7411;
const answerTimeoutMs = 45_000;

/** A CA, daemons and proxies, set up as the team guide has it. Agents reach the proxies by HTTPS. */
export class Organisation {
  readonly authority: Host;
  readonly daemons: readonly Host[];
  readonly proxies: readonly Host[];
  readonly repos: readonly ChangingRepo[];

  constructor(folder: string, namespaces: Namespaces) {
    const host = (name: string, service: (home: string) => string[]) =>
      new Host(name, folder, namespaces, service);
    const advertise = `--advertise=${addressOf('ca')}:7444`;
    const http = `--http-addr=0.0.0.0:${httpPort}`;
    this.authority = host('ca', () => [
      'ca',
      'serve',
      advertise,
      `--lifetime=${certificateLifetime}`,
    ]);
    this.daemons = daemonNames.map((name) => host(name, () => ['daemon', 'start']));
    this.proxies = proxyNames.map((name) =>
      host(name, (home) => ['proxy', '--edges', http, `--http-tls-dir=${home}/tls`]),
    );
    this.repos = everyRepo.map((repo) => new ChangingRepo(folder, repo));
  }

  get hosts(): Host[] {
    return [this.authority, ...this.daemons, ...this.proxies];
  }

  async start(): Promise<void> {
    await this.authority.run('ca', 'init');
    await this.authority.start();
    const repos = (index: number) => [{ path: this.repos[index]!.root, share: true }];
    this.daemons.forEach(({ home }, index) =>
      writeFiles(home, { 'config.yaml': JSON.stringify({ repos: repos(index), federation }) }),
    );
    for (const group of [this.daemons, this.proxies]) {
      await Promise.all(group.map((host) => this.enrol(host).then(() => host.start())));
    }
  }

  /** Gives a host a new key and certificate, whether or not it runs. */
  async enrol(host: Host): Promise<void> {
    const role = this.proxies.includes(host) ? 'proxy' : 'daemon';
    const token = await this.authority.run('ca', 'invite', host.name, `--role=${role}`);
    await host.run('join', token.trim(), '--force');
  }

  /** Rejects if no answer comes. */
  async ask({ name, home }: Host, question: Question): Promise<{ text: string; isError: boolean }> {
    const { status, text } = await sendHttp(`https://${addressOf(name)}:${httpPort}/mcp`, {
      token: readFileSync(join(home, 'http-token'), 'utf8').trim(),
      body: toolCall(question.tool, { ...question.arguments, format: 'json', limit: 100 }),
      ca: readFileSync(join(home, 'tls/ca.crt')),
      servername: name,
      signal: AbortSignal.timeout(answerTimeoutMs),
    });
    if (status !== 200) return { text, isError: true };
    const { content, isError = false } = JSON.parse(text).result;
    return { text: content[0].text, isError };
  }
}
