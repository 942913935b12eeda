import { describe, expect, it } from '@jest/globals'
import { changedPackages } from '../../src/hunks/lock-files.js'

/** Each lock file holds the package under test at a given version, beside one that stays as it is. */
const FORMATS: [path: string, name: string, text: (version: string) => string][] = [
  [
    'web/package-lock.json',
    '@acme/tax',
    (version) =>
      JSON.stringify({
        packages: {
          '': { version },
          'node_modules/ms': { version: '2.1.3' },
          'node_modules/ms/node_modules/@acme/tax': { version },
        },
      }),
  ],
  [
    'npm-shrinkwrap.json',
    'tax',
    (version) => JSON.stringify({ dependencies: { ms: { version: '2.1.3', dependencies: { tax: { version } } } } }),
  ],
  [
    'pnpm-lock.yaml',
    '@acme/tax',
    (version) =>
      `lockfileVersion: '9.0'\n\npackages:\n\n  '@acme/tax@${version}':\n    resolution: {integrity: x}\n\n  ms@2.1.3:\n    resolution: {integrity: y}\n\nsnapshots:\n\n  '@acme/tax@${version}(ms@2.1.3)': {}\n`,
  ],
  [
    'pnpm-lock.yaml',
    'tax',
    (version) => `lockfileVersion: 5.4\npackages:\n  /tax/${version}_ms@2.1.3:\n    dev: false\n`,
  ],
  [
    'yarn.lock',
    '@acme/tax',
    (version) => `"@acme/tax@^1.0.0", "@acme/tax@^1":\n  version "${version}"\n\nms@2:\n  version "2.1.3"\n`,
  ],
  ['yarn.lock', 'tax', (version) => `__metadata:\n  version: 8\n\n"tax@npm:^1.0.0":\n  version: ${version}\n`],
  ['Cargo.lock', 'tax', (version) => `version = 4\n\n[[package]]\nname = "tax"\nversion = "${version}"\n`],
  ['uv.lock', 'tax', (version) => `[[package]]\r\nname = "tax"\r\nversion = "${version}"\r\n`],
  [
    'Gemfile.lock',
    'tax',
    (version) => `GEM\n  specs:\n    tax (${version})\n      rake (>= ${version})\n    rake (13.0.0)\n`,
  ],
  ['composer.lock', 'acme/tax', (version) => JSON.stringify({ 'packages-dev': [{ name: 'acme/tax', version }] })],
  [
    'requirements/dev.txt',
    'acme-tax',
    (version) => `# ${version}\nAcme_Tax[fast]==${version} \\\n  --hash=sha256:0\nsix>=1\n`,
  ],
]

describe('changedPackages', () => {
  it.each(FORMATS)('reads %s', (path, subject, text) => {
    expect(changedPackages(path, text('1.0.0'), text('1.1.0'))).toEqual([{ subject, before: '1.0.0', after: '1.1.0' }])
  })

  it.each([
    ['go.mod', (version: string) => `module shop\n\ngo 1.22\n\nrequire (\n\tacme.test/tax ${version} // indirect\n)\n`],
    ['go.sum', (version: string) => `acme.test/tax ${version} h1:a=\nacme.test/old ${version}/go.mod h1:b=\n`],
  ])('reads %s', (path, text) => {
    expect(changedPackages(path, text('v1.0.0'), text('v1.1.0'))).toEqual([
      { subject: 'acme.test/tax', before: 'v1.0.0', after: 'v1.1.0' },
    ])
  })

  it('tells a new package from a second copy of one', () => {
    const lock = (...versions: string[]) =>
      versions.map((version) => `[[package]]\nname = "tax"\nversion = "${version}"\n`).join('\n')
    expect(changedPackages('Cargo.lock', '', lock('1'))).toEqual([{ subject: 'tax', after: '1' }])
    expect(changedPackages('Cargo.lock', lock('1'), lock('1', '2'))).toEqual([
      { subject: 'tax', before: '1', after: '1, 2' },
    ])
  })

  it('says nothing of a file that it cannot read', () => {
    expect(changedPackages('package-lock.json', '{}', '<<<<<<< HEAD')).toBeUndefined()
    expect(changedPackages('src/cart.js', 'a', 'b')).toBeUndefined()
  })
})
