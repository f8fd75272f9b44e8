import {
  argument,
  clientRule,
  methodThenUrl,
  routerRule,
  setting,
  spelledVerbs,
} from '../../../contracts/shapes/index.ts';

// A type of another package may be in any namespace that its file uses, so these go by type names.

export const minimalApi = routerRule({
  framework: 'aspnet',
  from: /\.(WebApplication|I?EndpointRouteBuilder|RouteGroupBuilder|IApplicationBuilder)\./,
  chains: `WithTags WithName WithGroupName WithOpenApi WithMetadata WithApiVersionSet HasApiVersion
    MapToApiVersion RequireAuthorization RequireCors RequireRateLimiting AllowAnonymous
    AddEndpointFilter DisableAntiforgery`,
  mounts: { MapGroup: {} },
  routes: { [spelledVerbs('Map*')]: {}, MapMethods: { method: argument(1) } },
});

export const httpClient = clientRule({
  framework: 'HttpClient',
  from: /\.(HttpClient|IHttpClientFactory\.CreateClient)\.\w+$|\.HttpRequestMessage$/,
  base: setting('BaseAddress'),
  requests: {
    [`${spelledVerbs('*Async')} ${spelledVerbs('*AsJsonAsync')} ${spelledVerbs('*FromJsonAsync')}`]:
      {},
    'GetStringAsync GetStreamAsync GetByteArrayAsync GetFromJsonAsAsyncEnumerable': {},
    HttpRequestMessage: methodThenUrl,
  },
});
