import {
  argument,
  clientRule,
  earlier,
  earlierCall,
  keyword,
  lowerVerbs,
  methodThenUrl,
  setting,
  via,
  type RequestRow,
} from '../../../contracts/shapes/index.ts';

const requestsByVerb = { [lowerVerbs]: {}, 'request stream': methodThenUrl };

export const requests = clientRule({
  framework: 'requests',
  from: via('requests', 'Session session sessions api'),
  requests: requestsByVerb,
});

export const httpx = clientRule({
  framework: 'httpx',
  from: via('httpx', 'Client AsyncClient'),
  base: setting('base_url'),
  requests: requestsByVerb,
});

export const aiohttp = clientRule({
  framework: 'aiohttp',
  from: via('aiohttp', 'client ClientSession'),
  base: earlier('ClientSession', argument(0, 'base_url')),
  requests: requestsByVerb,
});

/** A request with a body is a POST. */
const urllibRequest: RequestRow = {
  method: keyword('method'),
  otherwise: (call) => call.argument(1, 'data') && 'POST',
};

export const urllib = clientRule({
  framework: 'urllib',
  from: via('urllib.request urllib2'),
  requests: {
    Request: urllibRequest,
    urlopen: {
      ...urllibRequest,
      url: (call) =>
        earlierCall(call.argument(0), 'Request') ? undefined : call.argument(0, 'url'),
    },
  },
});
