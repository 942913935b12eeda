import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import type { Files } from '../../__tests__/support/git-repository.js'

/**
 * A project of three parts, each with a weight, and a check that fails when they weigh two or more together. So one part
 * can break it alone, two can break it only when merged, and one that is downloaded can break it from outside.
 */
export interface Tool {
  readonly name: string
  readonly extension: string
  readonly command: string
  readonly check: Files
  part(name: string, weight: number): string
  /** Takes the place of the part `left`, and fails in another way. */
  readonly garbled: string
  /** What the job has to download first, by file name. */
  readonly downloads?: () => Record<string, Uint8Array>
}

const python = {
  extension: 'py',
  part: (name: string, weight: number) => `${name} = ${weight}\n`,
  garbled: 'left = (\n',
}
const PYTHON_IMPORTS = 'from left import left\nfrom right import right\nfrom outer import outer\n'
const importsFrom = (extension: string): string =>
  ['left', 'right', 'outer'].map((name) => `import { ${name} } from './${name}${extension}'\n`).join('')

export const NODE_TEST: Tool = {
  name: 'node:test',
  extension: 'mjs',
  command: 'node --test',
  check: {
    'load.test.mjs': `import assert from 'node:assert/strict'\nimport { test } from 'node:test'\n${importsFrom('.mjs')}
test('the load is light', () => assert.equal(Math.max(left + right + outer, 1), 1))\n`,
  },
  part: (name, weight) => `export const ${name} = ${weight}\n`,
  garbled: 'export const left = (\n',
}

export const PYTEST_TOOL: Tool = {
  ...python,
  name: 'pytest',
  command: '/usr/bin/python3 -m pytest -p no:cacheprovider',
  check: { 'test_load.py': `${PYTHON_IMPORTS}\ndef test_load_is_light():\n    assert left + right + outer < 2\n` },
}

export const TSC: Tool = {
  name: 'tsc',
  extension: 'ts',
  command: 'node _tsc.js --noEmit --noLib --skipLibCheck lib.es5.d.ts lib.decorators.d.ts load.ts',
  check: { 'load.ts': `${importsFrom('')}export const load: readonly [0?] = [...left, ...right, ...outer] as const\n` },
  part: (name, weight) => `export const ${name} = [${Array(weight).fill(0).join(', ')}] as const\n`,
  garbled: 'export const left = (\n',
  downloads: () => {
    const read = (name: string): Uint8Array =>
      readFileSync(createRequire(import.meta.url).resolve(`typescript/lib/${name}`))
    return Object.fromEntries(['_tsc.js', 'lib.es5.d.ts', 'lib.decorators.d.ts'].map((name) => [name, read(name)]))
  },
}

export const GCC: Tool = {
  name: 'gcc',
  extension: 'h',
  command: 'gcc -fsyntax-only load.c',
  check: {
    'load.c': `#include "left.h"\n#include "right.h"\n#include "outer.h"
_Static_assert(left + right + outer < 2, "the load is too heavy");\n`,
  },
  part: (name, weight) => `enum { ${name} = ${weight} };\n`,
  garbled: '#include "gone.h"\n',
}

export const UNKNOWN_TOOL: Tool = {
  name: 'an unknown tool',
  extension: 'sh',
  command: 'sh weigh',
  check: {
    weigh: `. ./left.sh; . ./right.sh; . ./outer.sh
echo "weighing at $(date -u +%FT%TZ)"
[ $((left + right + outer)) -lt 2 ] || { echo 'scales: the load is too heavy'; exit 1; }\n`,
  },
  part: (name, weight) => `${name}=${weight}\n`,
  garbled: "echo 'scales: not calibrated'; exit 1\n",
}
