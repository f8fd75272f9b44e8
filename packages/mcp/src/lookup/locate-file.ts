import { type FileRef, GortexError, resolvePath, type Scope } from '@gortex/core-graph';
import type { ToolCall } from '../definition/tool.ts';
import { askedScope } from './scopes.ts';

/** The file that a `path` argument names, and the scope that reads the right checkout of it. */
export async function locateFile(
  path: string,
  call: ToolCall,
): Promise<{ file: FileRef; scope: Scope }> {
  const scope = await askedScope(call);
  const { repo } = call.where;
  const onDisk = repo && !path.startsWith('/') ? undefined : await call.caller?.findFile(path);
  if (onDisk && !(await isRepoPath(path, scope, call))) {
    const file = { repoId: onDisk.repoId, path: onDisk.path };
    return { file, scope: { ...scope, ownCheckout: onDisk.checkoutId } };
  }
  if (path.startsWith('/') || path.split('/').includes('..')) {
    throw new GortexError(
      'not_found',
      `${JSON.stringify(path)} is not an indexed file; write REPO/PATH, or see \`gortex status --skipped\``,
    );
  }
  const [named] = repo ? (await call.reader.catalog({ scope }, call.context)).repos : [];
  if (named && !path.startsWith(`${named.name}/`))
    return { file: { repoId: named.repoId, path }, scope };
  return { file: await resolvePath(call.reader, { path, scope }, call.context), scope };
}

/** Throws `not_found` if the file's repo does not have it. */
export async function requireFile(
  { repoId, path }: FileRef,
  scope: Scope,
  call: ToolCall,
): Promise<void> {
  await call.reader.readSource(
    { scope, ranges: [{ repoId, path, startLine: 1, endLine: 1 }] },
    call.context,
  );
}

/** A relative path on disk can also be read as REPO/PATH, which wins if there is such a file. */
async function isRepoPath(path: string, scope: Scope, call: ToolCall) {
  try {
    await requireFile(await resolvePath(call.reader, { path, scope }, call.context), scope, call);
    return true;
  } catch (error) {
    if (error instanceof GortexError && error.code === 'not_found') return false;
    throw error;
  }
}
