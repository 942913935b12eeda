// Builds the bundle afresh, into dist/ or the folder given.
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join, relative, resolve, sep } from 'node:path'
import ncc from '@vercel/ncc'

const root = resolve(import.meta.dirname, '..')
const target = resolve(process.argv[2] ?? join(root, 'dist'))
const { version } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'))

const { code, assets, stats } = await ncc(join(root, 'src/index.ts'), {
  cache: false,
  license: 'licenses.txt',
  quiet: true,
  transpileOnly: true,
}).catch((error) => {
  // Left to Node.js, the error would come with the line of ncc's minified source that threw it: megabytes.
  console.error(error.message)
  process.exit(1)
})

const undeclared = undeclaredPackages(stats.compilation.modules)
if (undeclared.length > 0) {
  console.error(`Audits would miss these bundled packages. Add them to "dependencies": ${undeclared.join(', ')}`)
  process.exit(1)
}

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
  ...Object.fromEntries(
    Object.entries(assets).map(([name, { source }]) => [
      `lib/${name}`,
      name.endsWith('.js') ? withPlainWrappers(String(source)) : source,
    ]),
  ),
}

rmSync(target, { recursive: true, force: true })
for (const [name, content] of Object.entries(files)) {
  mkdirSync(dirname(join(target, name)), { recursive: true })
  writeFileSync(join(target, name), content, { mode: name === 'cli.js' ? 0o755 : 0o644 })
}
cpSync(join(root, 'src/guest'), join(target, 'guest'), { recursive: true })

/**
 * webpack wraps most modules in arrow functions, whose code Node.js 20 parses twice. It parses a `function` in
 * parentheses once, which shortens a command's start by a fifth. ncc does not offer webpack's option for this.
 */
function withPlainWrappers(chunk) {
  return chunk.replace(/^\/\*\*\*\/ \((\([\w, ]*\)) => \{$/gm, '/***/ (function$1 {')
}

/** The bundled packages that `npm ls --omit=dev` and `npm audit --omit=dev` leave out, by their folders. */
function undeclaredPackages(modules) {
  const { packages } = JSON.parse(readFileSync(join(root, 'package-lock.json'), 'utf8'))
  // webpack merges some modules into one, which lists its parts.
  const files = [...modules].flatMap((module) => module.modules ?? module).flatMap(({ resource }) => resource ?? [])
  const folders = files
    .map((file) => relative(root, file).replaceAll(sep, '/'))
    .flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? [])
  return [...new Set(folders)].filter((folder) => !packages[folder] || packages[folder].dev)
}
