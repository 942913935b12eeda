import { ctest } from './ctest.js'
import { dotnetTest } from './dotnet.js'
import { goTest } from './go.js'
import { ava, bun, jest, mocha, nodeTest, tap, vitest } from './javascript.js'
import { gradle, maven } from './jvm.js'
import { phpunit } from './php.js'
import { pytest, unittest } from './python.js'
import { minitest, rspec, testUnit } from './ruby.js'
import type { TestRunner } from './runner.js'
import { cargoTest, nextest } from './rust.js'

/** The runners that can be narrowed, by the tool's name in a diagnosis. */
export const TEST_RUNNERS: ReadonlyMap<string, TestRunner> = new Map(
  Object.entries({
    jest,
    vitest,
    mocha,
    'node:test': nodeTest,
    ava,
    tap,
    'bun test': bun,
    pytest,
    unittest,
    'go test': goTest,
    'cargo test': cargoTest,
    nextest,
    surefire: maven,
    'gradle test': gradle,
    ctest,
    'dotnet test': dotnetTest,
    rspec,
    minitest,
    'test-unit': testUnit,
    phpunit,
  }),
)
