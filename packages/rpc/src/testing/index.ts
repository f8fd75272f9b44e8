export * from './certificates.ts';
export * from './listeners.ts';
