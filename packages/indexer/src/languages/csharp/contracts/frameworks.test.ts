import test from 'ava';
import { checkContracts } from '../../../contracts/testing/check-contracts.ts';

test('controllers', (t) =>
  checkContracts(t, {
    'Controllers.cs': `
      using Microsoft.AspNetCore.Mvc;
      [Route("api/[controller]")]
      public class ApiController : ControllerBase {}
      public class OrdersController : ApiController {
        [HttpGet("{id:int}")]
        public void Find(int id) {} «provider http:GET /api/orders/{}»
        [HttpPost] public void Add() {} «provider http:POST /api/orders»
        [Route("cancel")] [HttpPut] public void Cancel() {} «provider http:PUT /api/orders/cancel»
        [Route("~/ping")] public void Ping() {} «provider http:ANY /ping»
      }
    `,
  }));

test('minimal APIs', (t) =>
  checkContracts(t, {
    'Program.cs': `
      var app = WebApplication.CreateBuilder(args).Build();
      app.MapGet("/ping", () => "pong"); «provider http:GET /ping»
      app.MapMethods("/check", [HttpMethods.Options], () => 1); «provider http:OPTIONS /check»
      app.MapMethods("/old", new[] { "PUT", "POST" }, () => 1); «provider http:PUT /old» «provider http:POST /old»
      app.MapGroup("/v1").WithTags("shop").MapItems();
    `,
    'Items.cs': `
      public static class Items {
        public static void MapItems(this IEndpointRouteBuilder app) {
          var items = app.MapGroup("items").RequireAuthorization();
          items.MapDelete("/{id}", Remove);
        }
        static void Remove(int id) {} «provider http:DELETE /v1/items/{}»
      }
    `,
  }));

test('HttpClient', (t) =>
  checkContracts(t, {
    'Calls.cs': `
      public class Calls(HttpClient client) {
        private readonly string users = "api/users/";
        public async Task Run(int id) {
          await client.GetFromJsonAsync<User>($"{users}{id}?full=true"); «consumer http:GET /api/users/{}»
          await client.SendAsync(new HttpRequestMessage(HttpMethod.Put, users + "me")); «consumer http:PUT /api/users/me»
          var stock = new HttpClient { BaseAddress = new Uri("http://stock/v2/") };
          await stock.PostAsync("items", null); «consumer http:POST /v2/items»
        }
        public Task Cached(IDistributedCache cache) => cache.GetAsync("/x");
      }
    `,
  }));

test('topics', (t) =>
  checkContracts(t, {
    'Bus.cs': `
      using Confluent.Kafka;
      using NATS.Client.Core;
      using RabbitMQ.Client;
      using StackExchange.Redis;
      public class Bus {
        const string Orders = "orders";
        void Run(IProducer<string, string> producer, INatsConnection nats, IModel channel, ISubscriber redis) {
          producer.ProduceAsync(Orders, null); «provider topic:orders»
          nats.SubscribeAsync<string>(Environment.GetEnvironmentVariable("SUBJECT") ?? "tasks"); «consumer topic:tasks»
          channel.BasicPublish(exchange: "shop", routingKey: "order.made", body: null); «provider topic:order.made»
          channel.BasicConsume(queue: "jobs", autoAck: true, consumer: null); «consumer topic:jobs»
          redis.Publish(RedisChannel.Literal("news"), "text"); «provider topic:news»
        }
      }
    `,
  }));

test('a wrapper is followed through its interface', (t) =>
  checkContracts(t, {
    'Calls.cs': `
      interface IApi { Task Load(string url); }
      class Api(HttpClient client) : IApi { public Task Load(string url) => client.GetAsync(url); }
      class Orders { Task List(IApi api) => api.Load("/orders"); } «consumer http:GET /orders»
    `,
  }));

test('a client has the base address that it was registered with', (t) =>
  checkContracts(t, {
    'Program.cs': `
      services.AddHttpClient<Stock>(client => client.BaseAddress = new Uri("http://stock/v2/"));
      services.AddHttpClient("users", client => client.BaseAddress = new Uri("http://users/api/"));
      class Stock(HttpClient client) { void List() => client.GetAsync("items"); } «consumer http:GET /v2/items»
      class Users(IHttpClientFactory factory) {
        void Me() => factory.CreateClient("users").GetAsync("me"); «consumer http:GET /api/me»
      }
    `,
  }));
