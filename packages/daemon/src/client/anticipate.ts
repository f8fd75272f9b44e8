/** In a daemon that `track` has launched, lets the indexer start while the daemon itself loads. */
export async function anticipateWork(): Promise<void> {
  if (!process.send || process.env['GORTEX_LAUNCH_FOR'] !== 'track') return;
  const { prepareIndexer } = await import('@gortex/indexer/runner');
  prepareIndexer();
}
