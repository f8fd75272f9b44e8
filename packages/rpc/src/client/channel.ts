import { isIP } from 'node:net';
import { type Address, formatAddress } from '../address.ts';

/** Only the operator's settings decide where calls go: not https_proxy, and not DNS TXT records. */
export const directChannelOptions = {
  'grpc.enable_http_proxy': 0,
  'grpc.service_config_disable_resolution': 1,
  'grpc.use_local_subchannel_pool': 1,
  'grpc.enable_retries': 0,
  'grpc.enable_channelz': 0,
};

export function channelTarget(address: Address): string {
  const scheme = isIP(address.host) === 0 ? 'dns' : `ipv${isIP(address.host)}`;
  return `${scheme}:${formatAddress(address)}`;
}
