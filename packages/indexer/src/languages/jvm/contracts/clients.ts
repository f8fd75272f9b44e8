import {
  argument,
  builderVerb,
  clientRule,
  consumes,
  controllerRule,
  earlier,
  earlierCall,
  firstOf,
  keyword,
  lowerVerbs,
  requestIds,
  setting,
  spelledVerbs,
  textsOf,
  upperVerbs,
  via,
  type Part,
  type RequestRow,
  type Rule,
} from '../../../contracts/shapes/index.ts';

const web = 'org.springframework.web';

export const restTemplate = clientRule({
  framework: 'RestTemplate',
  from: via(`${web}.client org.springframework.boot`, 'Rest* web client build rootUri *Timeout'),
  base: setting('rootUri'),
  requests: {
    'getForObject getForEntity postForObject postForEntity postForLocation patchForObject': {},
    'put delete headForHeaders optionsForAllow': {},
    'exchange execute': {
      url: (call) => call.argument(2) && call.argument(0),
      method: argument(1),
    },
  },
});

/** The method comes earlier in a chain of calls, as `.post()` or as `.method(POST)`. */
function built(url: Part): RequestRow {
  return { url, method: earlier('method', argument(0)), otherwise: builderVerb };
}

/** `uri("/a")`, or `uri(builder -> builder.path("/a").build())`. */
const uri: Part = (call) => {
  const given = call.argument(0);
  return (given?.held && earlierCall(given.held, 'path')?.argument(0)) ?? given;
};

export const webClient = clientRule({
  framework: 'WebClient',
  from: `${web}.reactive.function.client`,
  base: setting('baseUrl create'),
  requests: { uri: built(uri) },
});

export const restClient = clientRule({
  framework: 'RestClient',
  from: `${web}.client`,
  base: setting('baseUrl create'),
  requests: { uri: built(uri) },
});

export const javaHttp = clientRule({
  framework: 'java.net.http',
  from: 'java.net.http.HttpRequest',
  requests: {
    build: built(firstOf(earlier('uri', argument(0)), earlier('newBuilder', argument(0)))),
  },
});

export const okHttp = clientRule({
  framework: 'okhttp',
  from: /^okhttp3\.Request\.Builder\./,
  requests: { build: built(earlier('url', argument(0))) },
});

export const apache = clientRule({
  framework: 'apache-httpclient',
  from: /^org\.apache\.(http|hc)\./,
  requests: { [spelledVerbs('Http*')]: {} },
});

export const ktor = clientRule({
  framework: 'ktor',
  from: via('io.ktor.client', 'HttpClient request config'),
  requests: { [lowerVerbs]: {} },
});

export const retrofit = controllerRule({
  framework: 'retrofit',
  from: 'retrofit2.http',
  routes: {
    // Without a path, the address is a parameter of the method.
    [upperVerbs]: { path: (annotation) => annotation.argument(0, 'value') ?? annotation },
    HTTP: { path: keyword('path'), method: keyword('method') },
  },
  owner: () => ({ isClient: true, prefixes: [''] }),
});

export const feign: Rule = {
  framework: 'feign',
  annotations: [
    {
      from: 'feign',
      names: ['RequestLine'],
      read: (line) =>
        textsOf(line.argument(0, 'value')).map((text) => {
          const [method = '', path = '/'] = text.split(/\s+/);
          return consumes(requestIds([method], [path]));
        }),
    },
  ],
};
