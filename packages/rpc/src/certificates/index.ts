export {
  initAuthority,
  issueCertificate,
  type IssueOptions,
  listCertificates,
  loadAuthority,
  readAuthorityAddress,
} from './authority.ts';
export type { ClaimOptions } from './claims.ts';
export { type Identity, type Role, roles } from './identity.ts';
export { loadKeyPair } from './key-pair.ts';
export {
  hasJoined,
  loadTlsFolder,
  readOwnIdentity,
  type TlsCredentials,
  tlsFileNames,
} from './tls-folder.ts';
export type { AllowList, Trust, TrustSource } from './trust.ts';
