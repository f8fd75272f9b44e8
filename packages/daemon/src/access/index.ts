export { hasExpired, type TokenRecord, TokenStore } from './token-store.ts';
