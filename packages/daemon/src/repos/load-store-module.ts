/** Loaded late, so that the first indexer of a new daemon is already running meanwhile. */
export const loadStoreModule = () => import('@gortex/core-graph/store');
