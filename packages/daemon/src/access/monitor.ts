import type { ToolUse } from '@gortex/mcp';
import type { HttpRefusal, Metrics } from '@gortex/mcp/http';
import type { ServedCall } from '@gortex/rpc';
import type { Actor, AuditEntry, AuditLog } from './audit-log.ts';

/** Hears of all that a daemon or a proxy does for others, and decides what is logged and counted. */
export class Monitor {
  /** Set when HTTP is served, since nothing else can read them. */
  metrics: Metrics | undefined;
  readonly #audit: AuditLog;

  constructor(audit: AuditLog) {
    this.#audit = audit;
  }

  toolUsed(actor: Actor, use: ToolUse): void {
    this.metrics?.toolUsed(use);
    const { kind, tool, outcome, repos, paths, requestId } = use;
    if (kind === 'query' && actor.channel !== 'http') return;
    const touched = { repos, ...(paths.length > 0 && { paths }) };
    this.#record({ event: kind, ...actor, what: tool, outcome, ...touched, request_id: requestId });
  }

  readonly httpRefused = ({ route, reason, holder, address }: HttpRefusal): void => {
    const who = holder?.name ?? '';
    this.#record({ event: 'refusal', channel: 'http', who, address, what: route, outcome: reason });
  };

  readonly callServed = ({
    caller,
    method,
    requestId,
    durationMs: _,
    ...rest
  }: ServedCall): void => {
    const event = ['refused', 'throttled'].includes(rest.outcome) ? 'refusal' : 'query';
    const call = { who: caller, what: method, ...rest, request_id: requestId };
    this.#record({ event, channel: 'grpc', ...call });
  };

  readonly peerQueried = (peer: string, durationMs: number): void => {
    this.metrics?.peerQueried(peer, durationMs);
  };

  #record(entry: AuditEntry): void {
    if (entry.event === 'refusal') this.metrics?.refused(entry.channel);
    this.#audit.record(entry);
  }
}
