import test from 'ava';
import { check } from '../../../testing/check.ts';

test('a function that a serde attribute names is used', (t) =>
  check(t, {
    'Cargo.toml': '[package]\nname = "app"',
    'src/lib.rs': `fn «port»port() -> u16 { 80 }
      struct Config {
        #[serde(default = "«reference port»port", rename = "«reference -»port")] listen: u16,
        #[serde(skip_serializing_if = "Rules::«reference ?»is_empty")] rules: Rules,
      }`,
  }));
