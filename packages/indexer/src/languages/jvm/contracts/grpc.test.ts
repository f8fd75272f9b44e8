import test from 'ava';
import { cartProto } from '../../../contracts/testing/cart-proto.ts';
import { checkContracts } from '../../../contracts/testing/check-contracts.ts';

const java = (id) => `
  package app;
  import com.shop.v1.CartGrpc;
  import com.shop.v1.CartGrpc.CartBlockingStub;
  import io.grpc.stub.StreamObserver;
  class CartService extends CartGrpc.CartImplBase {
    private CartBlockingStub next;
    @Override public void addItem(Item item, StreamObserver<Empty> reply) { «provider ${id}»
      next.withDeadlineAfter(1, null).addItem(item).getSize(); «consumer ${id}»
      CartGrpc.newFutureStub(null).addItem(item); «consumer ${id}»
    }
    public void log(String text) {}
  }
`;

const kotlin = (id) => `
  package app
  import com.shop.v1.CartGrpcKt.CartCoroutineImplBase
  import com.shop.v1.CartGrpcKt
  import io.grpc.ManagedChannel
  class Carts(channel: ManagedChannel) : CartCoroutineImplBase() {
    private val next = CartGrpcKt.CartCoroutineStub(channel)
    override suspend fun addItem(request: Item): Empty { «provider ${id}»
      return next.addItem(request) «consumer ${id}»
    }
    fun log(text: String) {}
  }
`;

test('Java and Kotlin get their ids from the .proto file', async (t) => {
  const id = 'grpc:shop.v1.Cart/AddItem';
  await checkContracts(t, { 'cart.proto': cartProto, 'A.java': java(id), 'B.kt': kotlin(id) });
});

test('Java and Kotlin are found when the stubs are in a library', async (t) => {
  const id = 'grpc:Cart/AddItem from com.shop.v1';
  await checkContracts(t, { 'A.java': java(id), 'B.kt': kotlin(id) });
});

test('a committed Java stub gives the package', async (t) => {
  await checkContracts(t, {
    'A.java': java('grpc:shop.v1.Cart/AddItem'),
    'com/shop/v1/CartGrpc.java': `
      package com.shop.v1;
      public final class CartGrpc {
        public static final String SERVICE_NAME = "shop.v1.Cart";
        static Object method = generateFullMethodName(SERVICE_NAME, "AddItem");
        public static CartFutureStub newFutureStub(Object channel) { return null; }
        public static abstract class CartImplBase { public void addItem(Item item, Object reply) {} }
        public static final class CartBlockingStub extends io.grpc.stub.AbstractBlockingStub<CartBlockingStub> {
          public Empty addItem(Item item) { return null; }
        }
        public static final class CartFutureStub { public Object addItem(Item item) { return null; } }
      }
    `,
  });
});
