import { groupBy, grpcId, likeliestGrpcIds, parseGrpcId } from '@gortex/core-graph';
import { partialGrpcId, type GrpcName } from '@gortex/core-graph';
import { Op } from '../../facts/expression.ts';
import { oncePerFile } from '../../resolver/once-per-file.ts';
import type { SourceFile } from '../../resolver/source-file.ts';
import { declaredRpcs, isPlumbing } from './proto-files.ts';
import { isStubFile, stubName } from './stub-files.ts';

/** A service as the code names it. */
export interface ServiceRef {
  readonly service: string;
  /** Where its stubs come from: a stub file of the repo, or an import path. */
  readonly path: string;
  /** Where the code spells it, as it does with proto-loader. */
  readonly protoPackage: string | undefined;
}

const fullMethodName = /^\/?((?:\w+\.)*\w+)\/(\w+)$/;

const textsIn = oncePerFile((stub): readonly string[] => {
  const texts: string[] = [];
  for (let row = 0; row < stub.expressionCount; row++) {
    if (stub.opOf(row) === Op.Text) texts.push(stub.nameOf(row));
  }
  return texts;
});

const namesIn = oncePerFile((stub): readonly GrpcName[] =>
  textsIn(stub).flatMap((text) => {
    const [, service, method] = fullMethodName.exec(text) ?? [];
    return (service && method && parseGrpcId(grpcId(service, method))) || [];
  }),
);

/** The RPCs that a repo's .proto files and stubs spell out, from which others get their ids. */
export class KnownRpcs {
  readonly #stubs: readonly SourceFile[];
  readonly #byService: ReadonlyMap<string, readonly GrpcName[]>;

  constructor(files: readonly SourceFile[]) {
    this.#stubs = files.filter(isStubFile);
    const declared = files.flatMap(declaredRpcs).flatMap(({ id }) => parseGrpcId(id) ?? []);
    const all = [...declared, ...this.#stubs.flatMap(namesIn)];
    this.#byService = groupBy(all, ({ serviceKey }) => serviceKey);
  }

  /**
   * The id of a service's method, of which `spellings` are the possible names. It is undefined if
   * the service is known and has no such RPC, or is not known and `isRpc` finds no other evidence.
   */
  idOf(ref: ServiceRef, spellings: readonly string[], isRpc: () => boolean): string | undefined {
    const wanted = spellings.flatMap((each) => parseGrpcId(grpcId(ref.service, each)) ?? []);
    const stub = this.#stubs.find((file) => `${ref.path}.`.startsWith(`${stubName(file)}.`));
    const known = wanted[0] ? this.#rpcsOf(wanted[0].serviceKey, ref, stub) : [];
    const matching = wanted.map(({ key }) => known.filter((each) => each.key === key));
    const ids = likeliestGrpcIds(ref.path, matching.find((names) => names.length > 0) ?? []);
    if (ids.length === 0 && (known.length > 0 || !isRpc())) return undefined;
    const id = ids.length === 1 ? ids[0]! : this.#guess(ref, spellings.at(-1)!, stub);
    return isPlumbing(id) ? undefined : id;
  }

  #rpcsOf(
    service: string,
    { path, protoPackage }: ServiceRef,
    stub: SourceFile | undefined,
  ): GrpcName[] {
    const own = stub ? namesIn(stub).filter((name) => name.serviceKey === service) : [];
    if (own.length > 0) return own;
    const known = this.#byService.get(service) ?? [];
    return known.filter((name) =>
      protoPackage === undefined
        ? likeliestGrpcIds(path, [name]).length > 0
        : name.protoPackage === protoPackage,
    );
  }

  /** Some stubs spell a service's full name, and its methods' names only apart from it. */
  #guess(
    { service, path, protoPackage }: ServiceRef,
    method: string,
    stub: SourceFile | undefined,
  ): string {
    const texts = stub ? textsIn(stub) : [];
    const plain = (name: string) => name.replaceAll('_', '').toLowerCase();
    const name = texts.find((text) => plain(text) === plain(method)) ?? capitalize(method);
    if (protoPackage !== undefined)
      return grpcId(protoPackage ? `${protoPackage}.${service}` : service, name);
    const full = texts.find((text) => /^[\w.]+$/.test(text) && text.endsWith(`.${service}`));
    return full ? grpcId(full, name) : partialGrpcId(service, name, importPathOf(path));
  }
}

function capitalize(name: string): string {
  return name.charAt(0).toUpperCase() + name.slice(1);
}

/** Without the suffix of a generated module, which says nothing of the package. */
function importPathOf(path: string): string {
  return path.replace(/_(pb2_grpc|grpc_pb)$/, '');
}
