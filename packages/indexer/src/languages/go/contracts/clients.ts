import {
  argument,
  clientRule,
  methodThenUrl,
  setting,
  spelledVerbs,
  via,
} from '../../../contracts/shapes/index.ts';

export const netHttp = clientRule({
  framework: 'net/http',
  from: via('net/http', 'Client DefaultClient'),
  requests: {
    'Get Head Post PostForm': {},
    NewRequest: methodThenUrl,
    NewRequestWithContext: { method: argument(1), url: argument(2) },
  },
});

export const resty = clientRule({
  framework: 'resty',
  from: via(
    'github.com/go-resty/resty resty.dev',
    'New* Client Request R Set* Add* Enable* Force* Expect*',
  ),
  base: setting('SetBaseURL SetHostURL'),
  requests: { [spelledVerbs()]: {}, Execute: methodThenUrl },
});
