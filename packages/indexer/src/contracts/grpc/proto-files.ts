import { grpcId } from '@gortex/core-graph';
import { languageOf } from '../../languages/registry.ts';
import type { Definition } from '../../resolver/definition.ts';
import type { SourceFile } from '../../resolver/source-file.ts';

/** The RPCs of a .proto file, and none for any other. */
export function declaredRpcs(file: SourceFile): { id: string; rpc: Definition }[] {
  if (languageOf(file.path) !== 'protobuf') return [];
  return file.definitions
    .filter(({ kind, parent }) => kind === 'method' && parent?.kind === 'interface')
    .map((rpc) => ({ id: grpcId(fullName(rpc.parent!), rpc.name), rpc }));
}

/** gRPC's own services, which every server has and which tie no two services together. */
export function isPlumbing(id: string): boolean {
  const isTheirs = /grpc[\W_]+(health|reflection|channelz)/i.test(id.slice('grpc:'.length));
  return isTheirs && /[:.](Health|ServerReflection|Channelz)\//.test(id);
}

function fullName({ parent, name }: Definition): string {
  return parent?.parent ? `${fullName(parent)}.${name}` : name;
}
