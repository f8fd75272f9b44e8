const everywhere = [
  'System',
  'System.Collections.Generic',
  'System.IO',
  'System.Linq',
  'System.Net.Http',
  'System.Threading',
  'System.Threading.Tasks',
];

const hosted = ['Configuration', 'DependencyInjection', 'Hosting', 'Logging'].map(
  (name) => `Microsoft.Extensions.${name}`,
);

const web = ['Builder', 'Hosting', 'Http', 'Routing'].map((name) => `Microsoft.AspNetCore.${name}`);

/** The namespaces that an SDK imports by itself. Repos put extension methods in them for that reason. */
export function implicitUsings(sdk: string): string[] {
  if (sdk.endsWith('.Web')) return [...everywhere, ...hosted, ...web];
  return /\.(?:Worker|BlazorWebAssembly)$/.test(sdk) ? [...everywhere, ...hosted] : everywhere;
}
