/** `service` has its proto package, if there is one: `shop.v1.Cart`. */
export function grpcId(service: string, method: string): string {
  return `grpc:${service}/${method}`;
}

/**
 * The id of an RPC whose proto package the repo cannot tell, because neither its stubs nor its
 * .proto file are there. `importPath` is where the stubs are imported from, with spaces between
 * several that are possible.
 */
export function partialGrpcId(service: string, method: string, importPath: string): string {
  return `${grpcId(service, method)} from ${importPath}`;
}

export interface GrpcName {
  /** Without the import path of a partial id. */
  readonly id: string;
  readonly protoPackage: string;
  /** The service and the method, however a generator spells them. */
  readonly key: string;
  readonly serviceKey: string;
  /** Defined for a partial id. */
  readonly importPath: string | undefined;
}

export function parseGrpcId(written: string): GrpcName | undefined {
  const [, id, protoPackage = '', rest = '', importPath] =
    /^(grpc:(?:([^/]*)\.)?([^/.]+\/\S+))(?: from (.*))?$/s.exec(written) ?? [];
  const key = rest.replaceAll('_', '').toLowerCase();
  const serviceKey = key.slice(0, key.indexOf('/'));
  return id === undefined ? undefined : { id, protoPackage, key, serviceKey, importPath };
}

/** Of the full ids with a partial one's key, those that its import path fits best. */
export function likeliestGrpcIds(importPath: string, candidates: readonly GrpcName[]): string[] {
  const words = importPath.toLowerCase().split(/[^\p{L}\d]+/u);
  const version = importPath.includes(' ') ? undefined : words.slice(-1).find(isVersion);
  const scored = candidates.flatMap(({ id, protoPackage }) => {
    const parts = protoPackage.toLowerCase().split(/[._]/);
    const isOtherVersion = version && parts.some(isVersion) && !parts.includes(version);
    const score = parts.filter((part) => words.includes(part)).length;
    return isOtherVersion ? [] : [{ id, score }];
  });
  const best = Math.max(...scored.map(({ score }) => score));
  return [...new Set(scored.filter(({ score }) => score === best).map(({ id }) => id))];
}

function isVersion(word: string): boolean {
  return /^v\d/.test(word);
}
