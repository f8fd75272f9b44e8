import { mkdtempSync, renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { serviceRecords, startDnsServer } from '../../packages/proxy/src/testing/dns-server.ts';
import { createFolder } from '../support/index.ts';
import { issueSecret } from './cert-manager.ts';
import { Container } from './container.ts';
import { standInForRemotes } from './listed-repos.ts';

/** Does for rendered manifests what the kubelet, cert-manager and the cluster's DNS would. */
export class Cluster {
  /** The files of each ConfigMap and Secret, by its name. */
  readonly #data = new Map();
  readonly #mounts = [];
  readonly #ports = {};

  static async start(t, objects) {
    return new Cluster(t, objects, await startDnsServer(t));
  }

  constructor(t, objects, dns) {
    Object.assign(this, { t, objects, dns });
    this.substitutions = { ...standInForRemotes(), '@dns:': `@dns://${dns.address}/` };
    for (const { metadata, data } of this.all('ConfigMap')) this.store(metadata.name, data);
  }

  all(kind: string) {
    return this.objects.filter((object) => object.kind === kind);
  }

  get(kind: string, name: string) {
    return this.all(kind).find(({ metadata }) => metadata.name === name);
  }

  read(name: string) {
    return this.#data.get(name);
  }

  /** Creates or changes a ConfigMap or a Secret, in the pods that mount it too. */
  store(name: string, files): void {
    this.#data.set(name, files);
    for (const mount of this.#mounts) if (mount.name === name) project(mount, files);
  }

  /** Issues a Certificate, or renews it. */
  issue(name: string): void {
    const { spec } = this.get('Certificate', name);
    const authority = this.get('Issuer', spec.issuerRef.name).spec.ca?.secretName;
    this.store(spec.secretName, issueSecret(spec, authority && this.read(authority)));
  }

  startPod({ metadata: { namespace }, spec }, name: string): Container {
    const { containers, volumes } = spec.template.spec;
    const [{ args, env, volumeMounts }] = containers;
    const fields = { 'metadata.name': name, 'metadata.namespace': namespace };
    const environment = Object.fromEntries(
      env.map(({ name, value, valueFrom }) => [
        name,
        value ?? fields[valueFrom.fieldRef.fieldPath],
      ]),
    );
    const pod = new Container(this.t, environment, this.substitutions);
    const claims = spec.volumeClaimTemplates?.map(({ metadata }) => metadata) ?? [];
    for (const { name, mountPath } of volumeMounts) {
      const volume = [...volumes, ...claims].find((each) => each.name === name);
      pod.mount(this.#createVolume(volume, pod), mountPath);
    }
    return pod.start(
      args.map((word) => word.replace(/\$\((\w+)\)/g, (_, key) => environment[key])),
    );
  }

  /** Lists a pod's port in the records of its StatefulSet's Service, or with none takes it out. */
  publish({ spec: { serviceName } }, pod: string, port?: number): void {
    const { metadata, spec } = this.get('Service', serviceName);
    const domain = `${metadata.name}.${metadata.namespace}.svc.cluster.local`;
    if (port) this.#ports[`${pod}.${domain}`] = port;
    else delete this.#ports[`${pod}.${domain}`];
    this.dns.records = serviceRecords(`_${spec.ports[0].name}._tcp.${domain}`, this.#ports);
  }

  #createVolume({ configMap, secret }, pod: Container): string {
    const folder = createFolder();
    const name = configMap?.name ?? secret?.secretName;
    if (name === undefined) return folder;
    const mount = { name, folder, pod, mode: secret?.defaultMode ?? 0o444 };
    this.#mounts.push(mount);
    project(mount, this.read(name) ?? (secret?.optional ? {} : undefined));
    return folder;
  }
}

/** As the kubelet writes a volume: each file is a symlink through `..data`, which is swapped. */
function project(mount, files): void {
  const { folder, pod, mode, version: previous } = mount;
  mount.version = mkdtempSync(join(folder, '..version'));
  for (const [name, content] of Object.entries(files)) {
    writeFileSync(join(mount.version, name), pod.translate(content), { mode });
    if (!previous) symlinkSync(join('..data', name), join(folder, name));
  }
  symlinkSync(basename(mount.version), join(folder, '..data_tmp'));
  renameSync(join(folder, '..data_tmp'), join(folder, '..data'));
  if (previous) rmSync(previous, { recursive: true });
}
