import type { FailingProject } from '../trial.js'

const TITLE = "it's 2*3 (a/b) #1"
const PATTERN = String.raw`it'\''s 2\*3 \(a/b\) #1`
const CART = { 'lib/cart.rb': 'def total(price, count) = price + count\n' }
const RAKEFILE = "require 'rake/testtask'\nRake::TestTask.new { |task| task.pattern = 'test/*_test.rb' }\n"

export const RUBY_AND_PHP: Record<string, FailingProject> = {
  rspec: {
    files: {
      ...CART,
      'spec/cart_spec.rb': `require 'cart'
RSpec.describe 'cart' do
  it("${TITLE}") { expect(total(2, 3)).to eq(6) }
  it("${TITLE} bystander") { expect(1).to eq(2) }
end
`,
    },
    step: 'rspec --format progress spec',
    command: `rspec --format documentation --example-matches '^cart ${PATTERN}$' spec/cart_spec.rb`,
  },
  minitest: {
    files: {
      ...CART,
      Rakefile: RAKEFILE,
      'test/cart_test.rb': `require 'minitest/autorun'
require 'cart'
describe 'Cart' do
  it("${TITLE}") { assert_equal 6, total(2, 3) }
  it("${TITLE} bystander") { flunk }
end
`,
    },
    step: 'rake test',
    command: String.raw`ruby -Ilib -Itest test/cart_test.rb -v -n '/^Cart#test_\d+_${PATTERN}$/'`,
  },
  'test-unit': {
    files: {
      ...CART,
      Rakefile: RAKEFILE,
      'test/cart_test.rb': `require 'test/unit'
require 'cart'
class CartTest < Test::Unit::TestCase
  test("${TITLE}") { assert_equal 6, total(2, 3) }
  test("${TITLE} bystander") { raise 'bystander' }
end
`,
    },
    step: 'rake test',
    command: String.raw`ruby -Ilib -Itest test/cart_test.rb -v '--name=/^test: ${PATTERN}(\[|$)/' '--testcase=/^CartTest$/'`,
  },
  phpunit: {
    files: {
      'src/cart.php': '<?php\nfunction total($price, $count) { return $price + $count; }\n',
      'tests/CartTest.php': `<?php
namespace Shop;
class CartTest extends \\PHPUnit\\Framework\\TestCase {
  public static function counts() { return ["${TITLE}" => [3], 'bystander' => [0]]; }
  /** @dataProvider counts */
  public function testTotal($count) { $this->assertSame(6, total(2, $count)); }
}
`,
    },
    step: 'phpunit --bootstrap src/cart.php --coverage-text tests',
    command: String.raw`phpunit --bootstrap src/cart.php --no-coverage --filter '/^Shop\\CartTest::testTotal with data set "${PATTERN.replace('/', '\\/')}"( \(.*)?$/s' tests/CartTest.php`,
  },
}
