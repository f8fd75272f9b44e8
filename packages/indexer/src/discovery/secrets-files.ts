const keyExtension =
  /\.(pem|key|crt|cer|der|p8|p12|pfx|pkcs12|jks|jceks|keystore|keytab|ppk|kdbx|gpg|ovpn|mobileprovision|pk8|p7b|snk|bks|kdb|publishsettings)$/;
const sshKey = /^(id_(rsa|dsa|ecdsa|ed25519)(_\w+)?|ssh_host_\w+_key)$/;
const terraformState = /\.(tfstate|tfvars)(\.json|\.backup)?$/;
const loginFile =
  /^([._]netrc|\.(npmrc|pypirc|pgpass|my\.cnf|s3cfg|boto|dockercfg|git-credentials|vault-token|terraformrc|pgservice\.conf|mylogin\.cnf)|\.?htpasswd|(.*\.)?kubeconfig)$/;
/** Only with the extension of a data format, so that `credentials.go` and `secrets.py` stay. */
const credentialsFile =
  /^(.*[._-])?(credentials?|secrets?)(\.[\w-]+)?\.(json|ya?ml|toml|ini|xml|txt|csv|conf|cfg|properties)$|^\.?(credentials|secrets)$/;
const cloudKeyFile = /(client[_-]?secret|service[_-]?account).*\.json$/;
const environmentFile = /^\.env([._-].*)?$|\.env$|^\.(envrc|flaskenv|dev\.vars)$/;
const template = /[._-](example|sample|template|dist|schema)(\.|$)/;
const backupSuffix = /(\.(bak|old|orig|backup|save)|~)$/;
const secretsFolders = new Set(['.ssh', '.gnupg', '.aws', '.azure', '.kube', '.secrets']);

/** Whether a file's name marks it as holding keys, certificates or passwords. */
export function isSecretsFile(path: string): boolean {
  const lowerPath = path.toLowerCase();
  const name = lowerPath.slice(lowerPath.lastIndexOf('/') + 1).replace(backupSuffix, '');
  if (keyExtension.test(name) || sshKey.test(name) || loginFile.test(name)) return true;
  if (terraformState.test(name) || lowerPath.endsWith('/.docker/config.json')) return true;
  const holdsValues =
    environmentFile.test(name) || credentialsFile.test(name) || cloudKeyFile.test(name);
  return holdsValues && !template.test(name);
}

export function isSecretsFolder(name: string): boolean {
  return secretsFolders.has(name.toLowerCase());
}

const keyFileStart = /^\s*(-----BEGIN [A-Z ]*(PRIVATE KEY|CERTIFICATE)|PuTTY-User-Key-File-)/;
const cloudKey = /^\s*\{[^]*"private_key"\s*:\s*"-----BEGIN /;

/** Whether a file is a key or certificate under some other name, going by its first lines. */
export function startsLikeKeyFile(head: string): boolean {
  return keyFileStart.test(head) || cloudKey.test(head);
}
