import { type ErrorCode, GortexError } from '@gortex/core-graph';
import { status, type StatusObject } from '@grpc/grpc-js';
import { createMetadata, metadataKeys, readValue } from './metadata.ts';

const statuses: Readonly<Record<ErrorCode, status>> = {
  invalid: status.INVALID_ARGUMENT,
  usage: status.INVALID_ARGUMENT,
  not_found: status.NOT_FOUND,
  conflict: status.FAILED_PRECONDITION,
  refused: status.PERMISSION_DENIED,
  limit: status.RESOURCE_EXHAUSTED,
  timeout: status.DEADLINE_EXCEEDED,
  cancelled: status.CANCELLED,
  unavailable: status.UNAVAILABLE,
  incompatible: status.UNIMPLEMENTED,
  internal: status.INTERNAL,
};
const errorCodes = Object.keys(statuses) as ErrorCode[];
const longestMessage = 600;

/** Text that is safe in a header and on a terminal, whoever wrote it. */
export function oneLine(text: string): string {
  return text.slice(0, longestMessage).replaceAll(/[\p{Cc}\p{Cs}]+/gu, ' ');
}

export function toStatus({ code, message }: GortexError): StatusObject {
  const metadata = createMetadata();
  metadata.set(metadataKeys.error, code);
  return { code: statuses[code], details: oneLine(message), metadata };
}

/** The error that a gortex server sent, or undefined for a status that gRPC itself made. */
export function fromStatus({ details, metadata }: StatusObject): GortexError | undefined {
  return statedError(readValue(metadata, metadataKeys.error), details);
}

export function statedError(stated: string | undefined, message: string): GortexError | undefined {
  const code = errorCodes.find((known) => known === stated);
  return code && new GortexError(code, oneLine(message));
}
