export { connectFleet, type Fleet, type FleetOptions } from './fleet.ts';
export type { PeerStatus } from './peers/peer.ts';
export { defaultTimings, type Timings } from './timings.ts';
