import { describe, expect, test } from '@jest/globals'
import fc from 'fast-check'
import { StepOutput } from '../../../src/replay/commands/step-output.js'

function read(chunks: string | string[], allowUnsecureCommands = false) {
  const secrets: string[] = []
  const reader = new StepOutput({ allowUnsecureCommands, onSecret: (value) => secrets.push(value) })
  for (const chunk of [chunks].flat()) reader.write(chunk)
  const lines = reader.end()
  return { lines, secrets, refused: reader.refusedCommand, ...reader.exports }
}

describe('lines', () => {
  test('end at LF, CRLF and a lone CR, and the last needs no ending', () => {
    expect(read('a\nb\r\nc\rd\n\ne').lines).toEqual(['a', 'b', 'c', 'd', '', 'e'])
  })

  test('do not depend on how the stream was cut', () => {
    const piece = fc.constantFrom('\r', '\n', 'a', '', '::error::', '::', 'x\r')
    fc.assert(
      fc.property(fc.array(piece), (chunks) => void expect(read(chunks).lines).toEqual(read(chunks.join('')).lines)),
    )
  })

  test.each([7_990, 1024 * 1024 - 10])('that are too long at %i characters are not cut inside a token', (length) => {
    const { lines } = read(['x'.repeat(length - 1), ' ', 'SECRET'.repeat(10), '\nnext'])
    expect(lines).toEqual([expect.not.stringContaining('S'), 'next'])
  })

  test('of a huge step keep the head and the end', () => {
    const { lines } = read(Array.from({ length: 100_000 }, (_, n) => `line ${n}\n`))
    expect([lines[0], lines.at(-1)]).toEqual(['line 0', 'line 99999'])
    expect(lines.length).toBeLessThan(30_000)
  })
})

describe('workflow commands', () => {
  test.each([
    ['::error file=a.js,line=1::it broke', ['##[error]it broke']],
    ['  \u2003::WARNING::careful', ['##[warning]careful']],
    ['::notice::one%0Atwo %250A 100%', ['##[notice]one', 'two %0A 100%']],
    ['::group::Install', ['##[group]Install']],
    ['::endgroup::ignored', ['##[endgroup]']],
    ['prefix ##[error]anywhere%3B%5D', ['##[error]anywhere;]']],
    ['::debug::hidden', []],
    ['::add-matcher::/some/file.json', []],
    ['not at the start ::error::plain', ['not at the start ::error::plain']],
    ['::unknown::plain', ['::unknown::plain']],
    ['::error without an end', ['::error without an end']],
    ['[command]/usr/bin/git', ['[command]/usr/bin/git']],
  ])('%j is logged as %j', (line, logged) => {
    expect(read(line).lines).toEqual(logged)
  })

  test('set outputs and state in both syntaxes', () => {
    const result = read('::set-output NAME=a%2Cb,x=y::1%0A2\n##[set-output name=__proto__;]3\n::save-state name=s::4')
    expect([...result.outputs]).toEqual([
      ['a,b', '1\n2'],
      ['__proto__', '3'],
    ])
    expect([...result.state]).toEqual([['s', '4']])
    expect(result).toMatchObject({ lines: [], refused: false })
  })

  test('add-mask reports the value and each of its lines, and prints nothing', () => {
    expect(read('::add-mask::one%0A  two\n::add-mask::one\n::add-mask:: ')).toMatchObject({
      secrets: ['one\n  two', 'one', 'two'],
      lines: [],
    })
  })

  test('a flood of masks withholds the output, since not all of them can be applied', () => {
    const { lines, secrets } = read(Array.from({ length: 5000 }, (_, n) => `value-${n}\n::add-mask::value-${n}\n`))
    expect(lines).toEqual([expect.stringContaining('withheld')])
    expect(secrets.length).toBeLessThan(1100)
  })

  test('a huge mask withholds the output, and is not passed on to swamp the sanitizer', () => {
    const withheld = { lines: [expect.stringContaining('withheld')], secrets: [] }
    expect(read(`::add-mask::${'x'.repeat(300_000)}\nshown?`)).toMatchObject(withheld)
  })

  test('stop-commands holds until its token comes back', () => {
    const result = read('::stop-commands::Pause-123\n::set-output name=a::1\n::pause-123::\n::set-output name=b::2')
    expect([...result.outputs.keys()]).toEqual(['b'])
    expect(result.lines).toContain('::set-output name=a::1')
    expect(result.secrets).toEqual(['Pause-123'])
  })

  test.each([
    '::stop-commands::',
    '::stop-commands::pause-logging',
    '::stop-commands::error',
    '::set-output::no name',
    '::set-env name=A::1',
    '::add-path::/tmp',
  ])('%s is refused', (line) => {
    const { refused, lines, env, path } = read(line)
    expect({ refused, lines, exported: env.size + path.length }).toEqual({
      refused: true,
      lines: [
        expect.stringContaining(`##[error]Unable to process command '${line}'`),
        expect.stringMatching(/^##\[error\]/),
      ],
      exported: 0,
    })
  })

  test('set-env and add-path work for a job that has opted in', () => {
    const { env, path } = read('::set-env name=A::1\n::add-path::/tmp', true)
    expect([[...env], path]).toEqual([[['A', '1']], ['/tmp']])
  })
})
