import { oncePerFile } from '../../resolver/once-per-file.ts';
import type { SourceFile } from '../../resolver/source-file.ts';

const stubPath = /(\.pb(\.\w+)?|_pb2(_grpc)?|_pb(\.d)?)\.\w+$/;
/** Generators whose files have ordinary names are told by the runtime functions that they call. */
const generatorMarks = [
  ['generateFullMethodName', 'SERVICE_NAME'],
  ['StubFor', 'serviceDescriptor'],
  ['__ServiceName', 'BindService'],
  ['makeGenericClientConstructor', 'requestSerialize'],
];

/** Whether protoc wrote the file. Rules see it as if it were another package. */
export const isStubFile = oncePerFile(
  (file) =>
    stubPath.test(file.path) ||
    generatorMarks.some((marks) => marks.every((mark) => file.spells(mark))),
);

/** What the origins of a stub file's definitions start with. */
export function stubName({ path }: SourceFile): string {
  return path.replace(/(\.d)?\.\w+$/, '');
}
