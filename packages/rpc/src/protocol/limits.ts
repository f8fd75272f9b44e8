// proto/gortex/v1/graph.proto states these bounds for callers.

export const maxRequestBytes = 16 * 1024 * 1024;
export const maxResponseBytes = 64 * 1024 * 1024;
export const maxTextLength = 16_384;
export const maxFrontierItems = 200_000;
export const maxRequestIdLength = 128;
export const maxSearchesInCall = 32;
export const maxHops = 64;
export const maxCallsPerConnection = 1024;
/** For each certificate name, which the replicas of a proxy may share. */
export const callerLimits = { requestsPerSecond: 20_000, maxConcurrent: 8192 };
export const longestCallMs = 60_000;
