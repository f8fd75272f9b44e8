/** The schema that the gRPC fixtures of every language share. */
export const cartProto = `
  syntax = "proto3";
  package shop.v1;
  service Cart {
    rpc AddItem(Item) returns (Empty); «declaration grpc:shop.v1.Cart/AddItem»
    rpc watch_items(Empty) returns (stream Item) {} «declaration grpc:shop.v1.Cart/watch_items»
  }
  message Item {}
  message Empty {}
`;
