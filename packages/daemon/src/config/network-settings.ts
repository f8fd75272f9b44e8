import type { Home } from '../home.ts';
import type { StartOptions } from '../socket/operations.ts';
import type { Config } from './config.ts';

export interface NetworkSettings {
  readonly listen: string | undefined;
  readonly tlsDir: string;
  readonly peers: readonly string[];
  readonly edges: boolean;
}

/** Flags win over config.yaml, which wins over the defaults. */
export function networkSettings(home: Home, config: Config, flags: StartOptions): NetworkSettings {
  return {
    listen: flags.listen ?? config.listen,
    tlsDir: flags.tlsDir ?? config.tlsDir ?? home.tls,
    peers: config.peers,
    edges: flags.edges ?? config.edges,
  };
}
