import { expect, test } from '@jest/globals'
import type { PlannedStep } from '../../src/model/plan.js'
import { fittingImage } from '../../src/replay/fitting-image.js'
import { commandsOf } from '../../src/shell/script.js'

test.each([
  [['npm ci', 'npm test'], { node: '22.11.0' }, 'node:22'],
  [['npm ci', 'pytest'], { node: '22.11.0', python: '3.12.4' }, 'python:3.12'],
  [['make check'], { go: '1.23.2' }, 'golang:1.23'],
  [['cargo build --locked', './check'], { rust: 'nightly' }, 'rust:1'],
  [['./gradlew test'], { java: '17.0.2+8' }, 'maven:3-eclipse-temurin-17'],
  [['npm test'], { node: 'evil.example/image' }, 'node:24'],
  [['npm ci', 'python3 -m pytest'], {}, 'python:3'],
  [['uv run pytest'], {}, 'python:3'],
  [['# not cargo any more\necho "npm is next"\nmake'], {}, undefined],
  [['make'], {}, undefined],
])('%j with %j fits %s', (scripts, toolVersions, image) => {
  const steps = scripts.map((script) => ({ commands: commandsOf(script), failed: script === scripts.at(-1) }))
  expect(fittingImage({ steps: steps as PlannedStep[], toolVersions })).toBe(image)
})
