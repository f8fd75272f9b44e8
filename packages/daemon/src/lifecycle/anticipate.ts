/** The operation for which a command has launched this daemon, if one has. */
export function launchedFor(): string | undefined {
  return process.send && process.env['GORTEX_LAUNCH_FOR'];
}

/** In a daemon that `track` has launched, lets the indexer start while the daemon itself loads. */
export async function anticipateWork(): Promise<void> {
  if (launchedFor() !== 'track') return;
  const { prepareIndexer } = await import('@gortex/indexer/runner');
  prepareIndexer();
}
