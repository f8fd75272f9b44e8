export { type HttpSettings, httpSettings } from '../http/http-settings.ts';
export { AuditLog } from './audit-log.ts';
export { Monitor } from './monitor.ts';
export { hasExpired, type TokenRecord, TokenStore } from './token-store.ts';
