import {
  clientRule,
  earlier,
  firstOf,
  keyword,
  lowerVerbs,
  spelledVerbs,
  via,
  type Part,
} from '../../../contracts/shapes/index.ts';
import { positional } from './blocks.ts';

const first: Part = (call) => positional(call)[0];

export const netHttp = clientRule({
  framework: 'Net::HTTP',
  from: via('Net.HTTP', 'start'),
  requests: {
    // `get(uri)`, or `get(host, path)` on the class.
    'get get_response': {
      url: (call) => (call.receiver?.name === 'HTTP' && positional(call)[1]) || first(call),
    },
    [`post post_form put patch delete head ${spelledVerbs()}`]: { url: first },
  },
});

export const faraday = clientRule({
  framework: 'faraday',
  from: via('Faraday', 'Connection'),
  base: earlier('Faraday Connection', firstOf(keyword('url'), first)),
  requests: { [lowerVerbs]: { url: first } },
});

/** What a class that includes HTTParty gives to `base_uri`. */
const baseUri: Part = ({ code, file, receiver }) =>
  receiver?.name === 'HTTParty'
    ? undefined
    : code.callsNamed('base_uri').flatMap((call) => (call.file === file && call.argument(0)) || []);

export const httparty = clientRule({
  framework: 'httparty',
  from: via('HTTParty'),
  base: baseUri,
  requests: { [lowerVerbs]: { url: first } },
});
