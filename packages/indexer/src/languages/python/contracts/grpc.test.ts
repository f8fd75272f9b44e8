import test from 'ava';
import { cartProto } from '../../../contracts/testing/cart-proto.ts';
import { checkContracts } from '../../../contracts/testing/check-contracts.ts';

const service = (id) => `
  import grpc
  from shop.v1 import cart_pb2_grpc
  from shop.v1.cart_pb2_grpc import CartStub

  class Base(cart_pb2_grpc.CartServicer):
      def describe(self, verbose): pass

  class Cart(Base):
      def __init__(self, stub):
          self.next = stub

      def AddItem(self, request, context): «provider ${id}»
          self.next.AddItem.future(request) «consumer ${id}»

  class Plain:
      async def AddItem(self, request, _): pass «provider ${id}»

  with grpc.insecure_channel("cart:80") as channel:
      Cart(CartStub(channel))
      CartStub(channel).AddItem(None).items.append(1) «consumer ${id}»
      cart_pb2_grpc.add_CartServicer_to_server(Plain(), grpc.server())
`;

test('servicers and stubs are found with the .proto file alone', async (t) => {
  await checkContracts(t, {
    'cart.proto': cartProto,
    'server.py': service('grpc:shop.v1.Cart/AddItem'),
  });
});

test('servicers and stubs are found with committed stubs', async (t) => {
  await checkContracts(t, {
    'server.py': service('grpc:shop.v1.Cart/AddItem'),
    'shop/v1/cart_pb2_grpc.py': `
      class CartStub(object):
          def __init__(self, channel):
              self.AddItem = channel.unary_unary('/shop.v1.Cart/AddItem')
      class CartServicer(object):
          def AddItem(self, request, context): pass
      def add_CartServicer_to_server(servicer, server): pass
    `,
  });
});

test('servicers and stubs are found when the .proto file is elsewhere', async (t) => {
  await checkContracts(t, { 'server.py': service('grpc:Cart/AddItem from shop.v1.cart') });
});
