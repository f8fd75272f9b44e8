import {
  argument,
  clientRule,
  firstOf,
  isGiven,
  lowerVerbs,
  methodThenUrl,
  namesIn,
  setting,
  sourcesOf,
  via,
  type Part,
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

/** What `curl_setopt` sets on the handle that a call makes. */
function curlOption(name: string): Part {
  return (call) =>
    call.code
      .callsNamed('curl_setopt')
      .filter((setter) => setter.file === call.file && setter.argument(1)?.name === name)
      .filter((setter) => sourcesOf(setter.argument(0)).some(({ key }) => key === call.key))
      .flatMap((setter) => call.at(setter).argument(2) ?? []);
}

const curlPost = firstOf(curlOption('CURLOPT_POST'), curlOption('CURLOPT_POSTFIELDS'));

export const curl = clientRule({
  framework: 'curl',
  from: 'curl_init',
  requests: {
    curl_init: {
      url: firstOf(curlOption('CURLOPT_URL'), argument(0)),
      method: curlOption('CURLOPT_CUSTOMREQUEST'),
      otherwise: (call) => (isGiven(curlPost(call)) ? 'POST' : 'GET'),
    },
  },
});
