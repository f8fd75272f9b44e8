const parentCheckIntervalMs = 1000;

/**
 * Ends an MCP server on stdio when its session does. The input may stay open after the client has
 * died, if the client's other children hold it too, so the parent process is watched as well.
 */
export async function exitWithClient(session: Promise<unknown>): Promise<void> {
  const parent = process.ppid;
  setInterval(() => process.ppid === parent || process.exit(0), parentCheckIntervalMs);
  await session;
  process.stdout.write('', () => process.exit(0));
}
