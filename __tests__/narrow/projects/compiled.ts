import type { FailingProject } from '../trial.js'

const crate = (name: string): string => `[package]\nname = "${name}"\nversion = "0.1.0"\nedition = "2021"\n`
const RUST_TESTS = `#[test]
fn total() {
    assert_eq!(cart::total(2, 3), 6);
}
#[test]
fn total_bystander() {
    panic!();
}
`
const RUST_TOTAL = 'pub fn total(price: u32, count: u32) -> u32 {\n    price + count\n}\n'
const CARGO_WORKSPACE = {
  'Cargo.toml': '[workspace]\nmembers = ["cart", "other"]\nresolver = "2"\n',
  'cart/Cargo.toml': crate('cart'),
  'cart/src/lib.rs': RUST_TOTAL,
  'cart/tests/totals.rs': RUST_TESTS,
  'other/Cargo.toml': crate('other'),
  'other/src/lib.rs': '#[test]\nfn bystander() {\n    panic!();\n}\n',
}

const GO_MODULE = {
  'server/go.mod': 'module example.com/shop\n\ngo 1.21\n',
  'server/cart/cart.go': 'package cart\n\nfunc Total(price, count int) int { return price + count }\n',
  'server/cart/cart_test.go': `//go:build unit

package cart

import "testing"

func TestTotal(t *testing.T) {
	t.Run("it's 2*3 (a/b)", func(t *testing.T) {
		if got := Total(2, 3); got != 6 {
			t.Errorf("got %d, want 6", got)
		}
	})
	t.Run("bystander", func(t *testing.T) { t.Error("bystander") })
}
`,
}

const CMAKE = {
  'CMakeLists.txt': `cmake_minimum_required(VERSION 3.20)
project(shop C)
enable_testing()
add_executable(cart cart.c)
add_test(NAME "cart.total(2*3)" COMMAND cart)
add_test(NAME "cart.total(2*3).bystander" COMMAND false)
`,
  'cart.c': `#include <stdio.h>
static int total(int price, int count) { return price + count; }
int main(void) {
  printf("expected 6, got %d\\n", total(2, 3));
  return total(2, 3) != 6;
}
`,
}

export const COMPILED: Record<string, FailingProject> = {
  go: {
    files: GO_MODULE,
    step: 'cd server\ngo mod download\ngo vet ./...\ngo test -tags unit -coverprofile=c.out ./...',
    command: String.raw`cd server && go test -v -count=1 -run '^TestTotal$/^it'\''s_2\*3_\(a$/^b\)$' ./cart -tags unit`,
  },
  cargo: {
    files: CARGO_WORKSPACE,
    step: 'cargo test --offline --workspace --all-targets --no-fail-fast',
    command: 'cargo test --offline --workspace --test totals --no-fail-fast -- --exact total',
  },
  'cargo-doctest': {
    files: {
      'Cargo.toml': crate('cart'),
      'src/lib.rs': `/// \`\`\`\n/// assert_eq!(cart::total(2, 3), 6);\n/// \`\`\`\n${RUST_TOTAL}\n/// \`\`\`\n/// panic!();\n/// \`\`\`\npub fn bystander() {}\n`,
    },
    step: 'cargo test --offline',
    command: 'cargo test --offline --doc --no-fail-fast -- total',
  },
  nextest: {
    files: CARGO_WORKSPACE,
    step: 'cargo nextest run --offline --workspace --no-fail-fast',
    command:
      "cargo nextest run --offline --workspace --no-fail-fast --status-level=pass -E 'binary_id(=cart::totals) & test(=total)'",
  },
  ctest: {
    files: CMAKE,
    setUp: 'cmake -B build',
    step: 'cd build\nmake -s\nctest --output-on-failure -j 2',
    command: String.raw`cd build && make -s && ctest --output-on-failure -j 2 -R '^cart\.total\(2\*3\)$'`,
  },
  'ctest-target': {
    files: CMAKE,
    setUp: 'cmake -B build',
    step: 'make -s -C build all test',
    command: String.raw`cmake --build /home/runner/work/shop/shop/build && ctest --test-dir /home/runner/work/shop/shop/build -R '^cart\.total\(2\*3\)$'`,
  },
}
