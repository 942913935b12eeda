import { join } from 'node:path'
import { action } from './lib/index.js'

await action(join(import.meta.dirname, 'guest'))
