// Builds the bundle afresh, into dist/ or the folder given.
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import ncc from '@vercel/ncc'

const root = resolve(import.meta.dirname, '..')
const target = resolve(process.argv[2] ?? join(root, 'dist'))
const { version } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'))

const { code, assets } = await ncc(join(root, 'src/index.ts'), {
  cache: false,
  license: 'licenses.txt',
  quiet: true,
  transpileOnly: true,
}).catch((error) => {
  // Left to Node.js, the error would come with the line of ncc's minified source that threw it: megabytes.
  console.error(error.message)
  process.exit(1)
})

const GUEST = "join(import.meta.dirname, 'guest')"
const launcher = (name, args) => `import { join } from 'node:path'
import { ${name} } from './lib/index.js'

await ${name}(${args})
`
const files = {
  'package.json': '{ "type": "module" }\n',
  'index.js': launcher('action', GUEST),
  'post.js': "import { post } from './lib/index.js'\n\nawait post()\n",
  'cli.js': `#!/usr/bin/env node\n${launcher('cli', `${GUEST}, '${version}'`)}`,
  'lib/index.js': code,
  ...Object.fromEntries(Object.entries(assets).map(([name, { source }]) => [`lib/${name}`, source])),
}

rmSync(target, { recursive: true, force: true })
for (const [name, content] of Object.entries(files)) {
  mkdirSync(dirname(join(target, name)), { recursive: true })
  writeFileSync(join(target, name), content, { mode: name === 'cli.js' ? 0o755 : 0o644 })
}
cpSync(join(root, 'src/guest'), join(target, 'guest'), { recursive: true })
