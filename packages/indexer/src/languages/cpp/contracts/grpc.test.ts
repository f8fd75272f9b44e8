import test from 'ava';
import { cartProto } from '../../../contracts/testing/cart-proto.ts';
import { checkContracts } from '../../../contracts/testing/check-contracts.ts';

const service = (id) => `
  #include "cart.grpc.pb.h"
  using shop::v1::Cart;
  class Carts final : public Cart::Service {
    grpc::Status AddItem(grpc::ServerContext* context, const Item* item, Empty* reply) override;
    void Log(int level) {}
    std::unique_ptr<Cart::Stub> next_;
  };
  grpc::Status Carts::AddItem(grpc::ServerContext* context, const Item* item, Empty* reply) { «provider ${id}»
    auto stub = shop::v1::Cart::NewStub(channel);
    stub->async()->AddItem(context, item); «consumer ${id}»
    stub->PrepareAsyncAddItem(context, item); «consumer ${id}»
    return next_->AddItem(context, *item, reply); «consumer ${id}»
  }
`;

test('C++ gets its ids from the .proto file', async (t) => {
  await checkContracts(t, {
    'cart.proto': cartProto,
    'cart.cc': service('grpc:shop.v1.Cart/AddItem'),
  });
});

test('C++ is found when the .proto file is elsewhere', async (t) => {
  await checkContracts(t, { 'cart.cc': service('grpc:Cart/AddItem from shop.v1') });
});
