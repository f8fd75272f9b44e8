import test from 'ava';
import { cartProto } from '../../../contracts/testing/cart-proto.ts';
import { checkContracts } from '../../../contracts/testing/check-contracts.ts';

const service = (importPath, id) => `
  package main
  import (
    "context"
    "github.com/redis/go-redis/v9"
    "google.golang.org/grpc"
    health "google.golang.org/grpc/health/grpc_health_v1"
    pb "${importPath}"
  )
  type server struct{ cart pb.CartClient; cache *redis.ClusterClient }
  func (s *server) AddItem(ctx context.Context, item *pb.Item) (*pb.Empty, error) { «provider ${id}»
    s.cache.XAdd(ctx, &redis.XAddArgs{})
    return s.cart.AddItem(ctx, item) «consumer ${id}»
  }
  func (s *server) Close(force bool) {}
  func (s *server) Check(ctx context.Context, r *health.HealthCheckRequest) {}
  func serve(ctx context.Context, conn *grpc.ClientConn, host *grpc.Server) {
    s := new(server)
    pb.RegisterCartServer(host, s)
    health.RegisterHealthServer(host, s)
    pb.NewCartClient(conn).
      AddItem(ctx, nil) «consumer ${id}»
  }
`;
const manifest = 'module example.com/cart\nrequire google.golang.org/grpc v1.60.0\n';

test('committed stubs give the full id, and have no rows of their own', async (t) => {
  await checkContracts(t, {
    'go.mod': manifest,
    'main.go': service('example.com/cart/pb', 'grpc:shop.v1.Cart/AddItem'),
    'pb/cart_grpc.pb.go': `
      package pb
      import "google.golang.org/grpc"
      const Cart_AddItem_FullMethodName = "/shop.v1.Cart/AddItem"
      type CartClient interface { AddItem(ctx any, in *Item) (*Empty, error) }
      type CartServer interface { AddItem(any, *Item) (*Empty, error) }
      func NewCartClient(cc grpc.ClientConnInterface) CartClient { return nil }
      func RegisterCartServer(s grpc.ServiceRegistrar, srv CartServer) {}
      type UnimplementedCartServer struct{}
      func (UnimplementedCartServer) AddItem(any, *Item) (*Empty, error) { return nil, nil }
    `,
  });
});

test('stubs that are made at build time get their id from the .proto file', async (t) => {
  await checkContracts(t, {
    'go.mod': manifest,
    'cart.proto': cartProto,
    'main.go': service('example.com/cart/pb', 'grpc:shop.v1.Cart/AddItem'),
    'watch.go': `
      package main
      import "example.com/cart/pb"
      type watcher struct{ pb.UnimplementedCartServer }
      func (w watcher) WatchItems(e *pb.Empty, s pb.Cart_WatchItemsServer) {} «provider grpc:shop.v1.Cart/watch_items»
    `,
  });
});

test('stubs of another module give an id without its package', async (t) => {
  const importPath = 'example.com/protos/shop/v1';
  await checkContracts(t, {
    'go.mod': manifest,
    'main.go': service(importPath, `grpc:Cart/AddItem from ${importPath}`),
  });
});
