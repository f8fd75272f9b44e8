import {
  argumentOrOption,
  clientRule,
  comesFrom,
  firstOf,
  lowerVerbs,
  methodThenUrl,
  option,
  setting,
  via,
  type Part,
  type RequestRow,
} from '../../../contracts/shapes/index.ts';

/** `send(url, options)` or `send(options)`. */
const configured: RequestRow = {
  url: argumentOrOption(0, 'url'),
  method: firstOf(option(1, 'method'), option(0, 'method')),
};

function baseOption(name: string): Part {
  return firstOf(option(-1, name), setting(name));
}

const axiosDefault: Part = ({ code }) =>
  code
    .storesNamed('baseURL')
    .filter(({ subject }) => comesFrom(subject, /^axios\.defaults\./))
    .flatMap(({ held }) => held ?? []);

export const axios = clientRule({
  framework: 'axios',
  from: [
    via('axios', 'create Axios AxiosInstance AxiosStatic'),
    via('@nestjs/axios', 'HttpService axiosRef'),
  ],
  base: firstOf(baseOption('baseURL'), axiosDefault),
  requests: { [`${lowerVerbs} postForm putForm patchForm`]: {}, '() axios request': configured },
});

export const got = clientRule({
  framework: 'got',
  from: via('got', 'got Got extend'),
  base: baseOption('prefixUrl'),
  requests: { [lowerVerbs]: { url: configured.url }, '() got': configured },
});

export const ky = clientRule({
  framework: 'ky',
  from: via('ky', 'KyInstance create extend'),
  base: baseOption('prefixUrl'),
  requests: { [lowerVerbs]: {}, '()': configured },
});

export const request = clientRule({
  framework: 'request',
  from: via('request request-promise request-promise-native', 'defaults'),
  base: baseOption('baseUrl'),
  requests: { [`${lowerVerbs} ()`]: { ...configured, url: argumentOrOption(0, 'url', 'uri') } },
});

export const undici = clientRule({
  framework: 'undici',
  from: /^undici\.request$/,
  requests: { request: configured },
});

export const nodeHttp = clientRule({
  framework: 'node:http',
  from: /^(node[:.])?https?\.(get|request)$/,
  requests: { 'get request': { ...configured, url: argumentOrOption(0, 'path') } },
});

export const superagent = clientRule({
  framework: 'superagent',
  from: via('superagent', 'agent'),
  requests: { [lowerVerbs]: {} },
});

export const angularJs = clientRule({
  framework: 'angularjs',
  from: /^angular\.\$http(\.\w+)?$/,
  requests: { [lowerVerbs]: {}, '()': configured },
});

export const angular = clientRule({
  framework: 'angular',
  from: via('@angular/common', 'HttpClient'),
  requests: { [lowerVerbs]: {}, request: methodThenUrl },
});
