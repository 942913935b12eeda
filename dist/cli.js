#!/usr/bin/env node
import { join } from 'node:path'
import { cli } from './lib/index.js'

await cli(join(import.meta.dirname, 'guest'), '0.1.0')
