import { spawn } from 'node:child_process';
import { connectAgent } from '../../support/agent.ts';
import type { Contender, QueryKind } from './contender.ts';
import { finish } from './measure-command.ts';

/** Keeps peers from spending time on the network or leaving a server behind. gortex reads none. */
const switches = {
  DO_NOT_TRACK: '1',
  SCARF_ANALYTICS: 'false',
  NO_UPDATE_CHECK: '1',
  CODEGRAPH_TELEMETRY: '0',
  CODEGRAPH_NO_UPDATE_CHECK: '1',
  CODEGRAPH_NO_DOWNLOAD: '1',
  CODEGRAPH_NO_DAEMON: '1',
  CODEGRAPH_NO_INSTALL_REFRESH: '1',
  CODEGRAPH_MCP_TOOLS: 'explore,node,search,callers,callees,impact,files,status',
};

/** The arguments with which `unshare` takes the network away. */
const isolation = process.getuid?.() === 0 ? ['--net'] : ['--net', '--map-root-user'];

export type Session = Awaited<ReturnType<Workspace['connect']>>;

/** One tool on one corpus. Each gets the same bare environment, its own home, and no network. */
export class Workspace {
  readonly contender: Contender;
  readonly folder: string;
  readonly home: string;

  constructor(contender: Contender, folder: string, home: string) {
    this.contender = contender;
    this.folder = folder;
    this.home = home;
  }

  spawn(args: readonly string[]) {
    const { command, args: all, ...options } = this.#invocation(args);
    return spawn(command, all, { ...options, stdio: ['ignore', 'pipe', 'pipe'] });
  }

  /** Runs a command that must succeed, and gives its output. */
  run(args: readonly string[]): Promise<string> {
    return finish(this.spawn(args));
  }

  /** Starts its MCP server, and connects the official client. */
  async connect() {
    const { contender } = this;
    const agent = await connectAgent(this.#invocation(contender.serve));
    return {
      ...agent,
      contender,
      /** The answer, or nothing if the tool failed or did not find the subject. */
      async ask(kind: QueryKind, subject: string): Promise<string | undefined> {
        const { text, isError } = await agent.call(...contender.tools[kind](subject));
        return isError || contender.miss.test(text) ? undefined : text;
      },
    };
  }

  async stop(): Promise<void> {
    if (this.contender.stop) await this.run(this.contender.stop);
  }

  #invocation(args: readonly string[]) {
    return {
      command: 'unshare',
      args: [...isolation, ...this.contender.command, ...args],
      cwd: this.folder,
      env: { PATH: process.env.PATH, HOME: this.home, ...switches },
    };
  }
}
