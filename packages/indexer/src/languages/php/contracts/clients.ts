import {
  clientRule,
  lowerVerbs,
  methodThenUrl,
  namesIn,
  setting,
  via,
} from '../../../contracts/shapes/index.ts';

const asyncVerbs = namesIn(lowerVerbs).map((verb) => `${verb}Async`);

export const guzzle = clientRule({
  framework: 'guzzle',
  from: via('GuzzleHttp', 'Client ClientInterface Psr7'),
  base: setting('base_uri'),
  requests: {
    [`${lowerVerbs} ${asyncVerbs.join(' ')}`]: {},
    'request requestAsync Request': methodThenUrl,
  },
});

export const laravel = clientRule({
  framework: 'laravel',
  from: via(
    'Http Illuminate.Support.Facades.Http',
    'with* as* accept* *imeout retry baseUrl attach throw* async',
  ),
  base: setting('baseUrl'),
  requests: { [lowerVerbs]: {}, send: methodThenUrl },
});
