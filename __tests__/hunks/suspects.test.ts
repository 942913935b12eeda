import { describe, expect, it } from '@jest/globals'
import { rankHunks } from '../../src/hunks/suspects.js'
import type { Failure } from '../../src/model/diagnosis.js'

/** Ranks one-line hunks given as `path:line`. A bar follows the hints. */
function rank(places: readonly string[], failure: Partial<Failure>, output: string[] = [], fileText?: string): string {
  const hunks = places.map((place) => {
    const [path = '', line = '1'] = place.split(':')
    return { path, line: Number(line), endLine: Number(line), fileText }
  })
  const { candidates, hints } = rankHunks(hunks, { failure: { tool: 'x', message: '', ...failure }, output })
  return candidates
    .map((index) => places[index])
    .toSpliced(hints, 0, '|')
    .join(' ')
}

/** The lines of a file that are left out, when every line is a hunk. */
function leftOut(path: string, text: string, test: string): string[] {
  const lines = text.split('\n')
  const places = lines.map((_, index) => `${path}:${index + 1}`)
  const kept = rank(places, { test }, [], text).split(' ')
  return lines.filter((_, index) => !kept.includes(places[index]!)).map((line) => line.trim())
}

describe('the order of suspicion', () => {
  it("is the stack trace, the test's subject, other source, other tests, and documents", () => {
    const hunks = ['README.md', 'lib/cart/index.js', 'lib/a.js', 'lib/tax.js:90', 'lib/tax.js:7', 'test/a.test.js']
    const output = ['✖ totals', '  at add (/home/runner/work/shop/shop/lib/tax.js:9:3)']
    expect(rank(hunks, { test: 'totals', path: 'test/cart.test.js', line: 3 }, output)).toBe(
      'lib/tax.js:7 lib/tax.js:90 lib/cart/index.js | lib/a.js test/a.test.js README.md',
    )
  })

  it("prefers the test's own trace to an earlier failure's, and knows an installed copy", () => {
    const output = ['File "src/other.py", line 1', 'test_b', 'File "/opt/lib/site-packages/shop/tax.py", line 2']
    expect(rank(['src/other.py', 'src/shop/tax.py'], { test: 'test_b' }, output)).toBe('src/shop/tax.py src/other.py |')
  })

  it.each([
    ['a.py', 'def other(n):\n    return 1\ndef add_tax(n):\n\n    return 2', { test: 'test_add_tax' }],
    [
      'a.go',
      'func Other() int {\n\treturn 1\n}\nfunc (c *Cart) AddTax() int {\n\treturn 2',
      { test: 'TestAddTax/zero' },
    ],
    [
      'a.c',
      'int other(void) {\n  return 1;\n}\nint add_tax(void) {\n  return 2;',
      { message: 'add_tax() == 3 failed' },
    ],
  ])('prefers a function of %s that the failure names', (path, text, failure) => {
    expect(rank([`${path}:2`, `${path}:5`], failure, [], text)).toBe(`${path}:5 | ${path}:2`)
  })

  it('prefers a function that the quoted line calls', () => {
    const text = 'const other = () => 1\nconst total = () => 2'
    expect(rank(['a.js:1', 'a.js:2'], { test: 'adds' }, ['  > 9 | expect(total()).toBe(3)'], text)).toBe(
      'a.js:2 | a.js:1',
    )
  })

  it('keeps the line of a compiler error, even in a test file', () => {
    expect(rank(['a.ts', 'a.test.ts:4'], { path: 'a.test.ts', line: 4 })).toBe('a.test.ts:4 | a.ts')
  })
})

describe('the failing test is left out', () => {
  it.each([
    ['its path', { test: 'adds', path: 'utils/cart_test.go' }, [], 'utils/cart_test.go'],
    ['its name', { test: 'tests/test_utils.py::test_a', path: 'shop/tax.py' }, [], 'tests/test_utils.py'],
    ['its class', { test: 'com.acme.CartTest.adds' }, [], 'src/test/java/com/acme/CartTest.java'],
    ['its trace', { test: 'adds', path: 'tests/common/mod.rs' }, ['adds', 'at ./tests/cart.rs:4'], 'tests/cart.rs'],
  ])('when %s gives the file', (_, failure, output, file) => {
    expect(rank([file, 'z.c'], failure, output)).toBe('| z.c')
  })

  it.each([
    'test/test_helper.rb',
    'test/support/money.rb',
    'test/fixtures/cart.json',
    'test/__snapshots__/cart_test.rb.snap',
  ])('but not %s, though the failure is reported there', (file) => {
    const output = ['adds', `${file}:3`, 'test/cart_test.rb:9']
    expect(rank([file, 'test/cart_test.rb'], { test: 'adds', path: file }, output)).toBe(`${file} |`)
  })

  const rust = `/// \`\`\`
/// assert_eq!(shop::total(1), 2);
/// \`\`\`
pub fn total(n: u32) -> u32 {
    n * 2
}
mod tests {
    fn helper() -> u32 { 1 }
    #[test]
    #[should_panic]
    fn total() {
        super::total(helper());
    }
    #[test]
    fn other() {}
}`

  it('but not the rest of a Rust file, even a function of the same name', () => {
    expect(leftOut('src/lib.rs', rust, 'tests::total')).toEqual([
      '#[test]',
      '#[should_panic]',
      'fn total() {',
      'super::total(helper());',
      '}',
    ])
  })

  it('but not the function that a Rust doctest is about', () => {
    const test = 'src/lib.rs - total (line 1)'
    expect(leftOut('shop/src/lib.rs', rust, test)).toEqual(rust.split('\n').slice(0, 3))
    expect(leftOut('src/other.rs', rust, test)).toEqual([])
  })

  it.each(['total', 'latest'])('but not the function %s, which a Python doctest is about', (name) => {
    const python = `def ${name}(n):\n    """Doubles.\n\n    >>> ${name}(1)\n    2\n    """\n    return n * 2\ndef b():\n    """\n    >>> b()`
    expect(leftOut('shop/cart.py', python, `shop/cart.py::shop.cart.${name}`)).toEqual([`>>> ${name}(1)`, '2'])
  })

  it('but not the source around an in-source Vitest test', () => {
    const test = ["it('doubles', () => {", 'expect(double(1)).toBe(2)', '})']
    const source = `const double = (n) => n * 2\nif (import.meta.vitest) {\n  ${test[0]}\n    ${test[1]}\n  ${test[2]}\n}`
    expect(leftOut('src/a.js', source, 'src/a.js > doubles')).toEqual(test)
  })
})
