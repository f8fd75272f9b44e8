export {
  initAuthority,
  issueCertificate,
  type IssueOptions,
  listCertificates,
} from './authority.ts';
export { type Identity, type Role, roles } from './identity.ts';
export { loadKeyPair } from './key-pair.ts';
export { loadTlsFolder, type TlsCredentials } from './tls-folder.ts';
