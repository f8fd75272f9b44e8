import { dynamicId } from '@gortex/core-graph';
import { KnownRpcs } from '../../../contracts/grpc/known-rpcs.ts';
import {
  callsFrom,
  consumes,
  hole,
  provides,
  sourcesOf,
  textsOf,
  type Code,
  type Finding,
  type Rule,
  type Value,
  comesFrom,
} from '../../../contracts/shapes/index.ts';
import { Op } from '../../../facts/expression.ts';

const from = '@nestjs/microservices';

/** Nest names a service with a string, or after the class of its handlers. */
export const rule: Rule = {
  framework: 'grpc',
  scan(code) {
    const known = new KnownRpcs(code.allFiles);
    return [...handlers(code, known), ...clientCalls(code, known)];
  },
};

function handlers(code: Code, known: KnownRpcs): Finding[] {
  return ['GrpcMethod', 'GrpcStreamMethod', 'GrpcStreamCall']
    .flatMap((name) => code.annotationsNamed(name))
    .filter(({ annotation }) => comesFrom(annotation, from))
    .map(({ annotation, annotated }) => {
      const [service = annotated.parent?.name ?? hole] = textsOf(annotation.argument(0));
      const [method = annotated.name] = textsOf(annotation.argument(1));
      return provides(idsOf(known, service, method), annotated);
    });
}

/** A client is looked for in the files that get one. */
function clientCalls(code: Code, known: KnownRpcs): Finding[] {
  const clients = callsFrom(code, from, 'getService');
  const keys = new Set(clients.map(({ key }) => key));
  const findingsAt = (call: Value) =>
    sourcesOf(call.receiver)
      .filter(({ key }) => keys.has(key))
      .flatMap((client) => textsOf(client.argument(0)))
      .map((service) => ({ ...consumes(idsOf(known, service, call.name)), site: call }));
  return [...new Set(clients.map(({ file }) => file))]
    .flatMap((file) =>
      Array.from({ length: file.expressionCount }, (_, row) => code.value(file, row)),
    )
    .filter(({ op }) => op === Op.Call)
    .flatMap(findingsAt);
}

function idsOf(known: KnownRpcs, service: string, method: string): string[] {
  if ((service + method).includes(hole)) return [dynamicId('grpc')];
  const id = known.idOf({ service, path: '', protoPackage: undefined }, [method], () => true);
  return id ? [id] : [];
}
