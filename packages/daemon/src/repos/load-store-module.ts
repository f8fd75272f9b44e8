let loading: Promise<typeof import('./store-module.ts')> | undefined;

/** Loaded late, so that the first indexer of a new daemon is already running meanwhile. */
export const loadStoreModule = () => (loading ??= import('./store-module.ts'));
