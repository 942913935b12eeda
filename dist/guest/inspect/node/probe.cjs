// Loaded into each of a step's Node.js processes. It watches for exceptions, or else shows its stacks when asked.
const { existsSync, readFileSync } = require('node:fs')
const { basename, join } = require('node:path')

const PACKAGE_MANAGER = /^(?:npm|npx|pnpm|yarn|corepack)\b/

/** @param {string} folder */
function load(folder) {
  const settings = join(folder, 'values.json')
  if (!existsSync(settings)) return require('./stacks.cjs').listen(folder)
  require('./exceptions.cjs').watchExceptions(JSON.parse(readFileSync(settings, 'utf8')), join(folder, 'values.jsonl'))
}

try {
  const folder = process.env.REFAIL_PROBE
  if (folder && !PACKAGE_MANAGER.test(basename(process.argv[1] ?? ''))) load(folder)
} catch {
  // Some processes have no debugger, such as the one that starts the others for `node --test`.
}
