import test from 'ava';
import { cartProto } from '../../../contracts/testing/cart-proto.ts';
import { checkContracts } from '../../../contracts/testing/check-contracts.ts';

const service = (id) => `
  using System.Net.Http;
  using Grpc.Core;
  using Grpc.Net.Client;
  class CartService(Shop.V1.Cart.CartClient next, HttpClient web) : Shop.V1.Cart.CartBase {
    public override async Task<Empty> AddItem(Item item, ServerCallContext context) { «provider ${id}»
      web.CancelPendingRequests();
      var other = new Shop.V1.Cart.CartClient(GrpcChannel.ForAddress("http://cart"));
      other.AddItem(item); «consumer ${id}»
      return await next.AddItemAsync(item); «consumer ${id}»
    }
    public void Log(string text) {}
  }
`;

test('C# gets its ids from the .proto file', async (t) => {
  await checkContracts(t, {
    'cart.proto': cartProto,
    'Cart.cs': service('grpc:shop.v1.Cart/AddItem'),
    'Watch.cs': `
      using static Shop.V1.Cart;
      class Watch { void Run(CartClient client) => client.watch_items(new()); } «consumer grpc:shop.v1.Cart/watch_items»
    `,
  });
});

test('C# is found when the stubs are in a package', async (t) => {
  await checkContracts(t, { 'Cart.cs': service('grpc:Cart/AddItem from Shop.V1') });
});
