import test from 'ava';
import { checkContracts } from '../../../contracts/testing/check-contracts.ts';

const crate = { 'Cargo.toml': '[package]\nname = "shop"\n' };

test('axum', (t) =>
  checkContracts(t, {
    ...crate,
    'src/main.rs': `
      use axum::{routing::{get, post}, Router};
      async fn show() {} «provider http:GET /api/users/{}»
      async fn remove() {} «provider http:DELETE /api/users/{}»
      fn users() -> Router {
        Router::new().route("/{id}", get(show).delete(remove))
      }
      fn main() {
        let app: Router = Router::new()
          .route("/ping", post(|| async {})) «provider http:POST /ping»
          .nest("/api", Router::new().nest("/users", users()));
      }
      #[cfg(test)]
      mod tests {
        fn mock() { axum::Router::new().route("/mock", axum::routing::get(super::show)).nest("/x", super::users()); }
      }
    `,
  }));

test('actix', (t) =>
  checkContracts(t, {
    ...crate,
    'src/main.rs': `
      use actix_web::{get, web, App};
      #[get("/users/{id}")]
      async fn show() {} «provider http:GET /api/users/{}»
      async fn add() {} «provider http:POST /api/users» «provider http:PUT /ping»
      fn users(config: &mut web::ServiceConfig) {
        config.service(show).service(web::resource("/users").route(web::post().to(add)));
      }
      fn main() {
        App::new().route("/ping", web::put().to(add)).service(web::scope("/api").configure(users));
      }
    `,
  }));

test('reqwest and topics', (t) =>
  checkContracts(t, {
    ...crate,
    'src/main.rs': `
      use rdkafka::{consumer::StreamConsumer, producer::FutureRecord};
      const USERS: &str = "http://users/api";
      async fn run(id: u32, consumer: StreamConsumer, channel: lapin::Channel, store: redis::Connection) {
        let response = reqwest::get(format!("{USERS}/users/{}", id)).await?; «consumer http:GET /api/users/{}»
        response.headers().get("/x");
        reqwest::Client::new().post(USERS.to_string() + "/me"); «consumer http:POST /api/me»
        awc::Client::new().put(format!("{}/all", USERS.parse::<String>().unwrap())); «consumer http:PUT /api/all»
        let topic = std::env::var("TOPIC").unwrap_or("orders".to_string());
        FutureRecord::to(&topic); «provider topic:orders»
        consumer.subscribe(&["paid", "sent"]); «consumer topic:paid» «consumer topic:sent»
        async_nats::connect("").await?.publish("tasks", body); «provider topic:tasks»
        channel.basic_consume("jobs", ""); «consumer topic:jobs»
        store.publish("news", 1); «provider topic:news»
      }
    `,
  }));
