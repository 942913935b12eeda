import type { Tool } from '../tool.js'
import { apt } from './apt.js'
import { ava } from './ava.js'
import { biome } from './biome.js'
import { black } from './black.js'
import { bun } from './bun.js'
import { bundlers } from './bundlers.js'
import { cargoTest, nextest, rustPanic } from './cargo-test.js'
import { cargo } from './cargo.js'
import { catch2 } from './catch2.js'
import { checkstyle } from './checkstyle.js'
import { cmake } from './cmake.js'
import { coverage } from './coverage.js'
import { ctest } from './ctest.js'
import { cucumberJs } from './cucumber-js.js'
import { docker } from './docker.js'
import { doctest } from './doctest.js'
import { dotnetTest } from './dotnet-test.js'
import { eslint } from './eslint.js'
import { faulthandler } from './faulthandler.js'
import { flake8 } from './flake8.js'
import { gcc } from './gcc.js'
import { ginkgo } from './ginkgo.js'
import { gitDiff } from './git-diff.js'
import { goBuild } from './go-build.js'
import { goPanic } from './go-panic.js'
import { goTest } from './go-test.js'
import { googletest } from './googletest.js'
import { gradleTest } from './gradle-test.js'
import { gradle } from './gradle.js'
import { isort } from './isort.js'
import { java } from './java.js'
import { javac } from './javac.js'
import { jest } from './jest.js'
import { just } from './just.js'
import { kotlin } from './kotlin.js'
import { markedTest } from './marked-test.js'
import { maven } from './maven.js'
import { minitest } from './minitest.js'
import { mocha } from './mocha.js'
import { msbuild } from './msbuild.js'
import { mypy } from './mypy.js'
import { nodeTest } from './node-test.js'
import { node } from './node.js'
import { npm } from './npm.js'
import { otherCompilers } from './other-compilers.js'
import { otherCrashes } from './other-crashes.js'
import { otherLinters } from './other-linters.js'
import { otherRunners } from './other-runners.js'
import { phpstan } from './phpstan.js'
import { phpunit } from './phpunit.js'
import { pip } from './pip.js'
import { playwright } from './playwright.js'
import { pnpm } from './pnpm.js'
import { poetry } from './poetry.js'
import { preCommit } from './pre-commit.js'
import { prettier } from './prettier.js'
import { pylint } from './pylint.js'
import { pyright } from './pyright.js'
import { pytest } from './pytest.js'
import { python } from './python.js'
import { rspec } from './rspec.js'
import { ruff } from './ruff.js'
import { rustc } from './rustc.js'
import { rustfmt } from './rustfmt.js'
import { sphinx } from './sphinx.js'
import { surefire } from './surefire.js'
import { tap } from './tap.js'
import { testUnit } from './test-unit.js'
import { tsc } from './tsc.js'
import { unifiedDiff } from './unified-diff.js'
import { unittest } from './unittest.js'
import { unknownTool } from './unknown-tool.js'
import { uv } from './uv.js'
import { vitest } from './vitest.js'
import { yarn } from './yarn.js'

/** When two parsers recognise the same line, the earlier one wins. */
export const TOOLS: readonly Tool[] = [
  pytest,
  unittest,
  doctest,
  jest,
  vitest,
  mocha,
  ava,
  bun,
  nodeTest,
  tap,
  playwright,
  ginkgo,
  goTest,
  cargoTest,
  nextest,
  surefire,
  gradleTest,
  googletest,
  catch2,
  ctest,
  dotnetTest,
  rspec,
  minitest,
  testUnit,
  phpunit,
  cucumberJs,
  otherRunners,
  mypy,
  pyright,
  ruff,
  flake8,
  pylint,
  black,
  isort,
  tsc,
  eslint,
  prettier,
  biome,
  goBuild,
  rustc,
  rustfmt,
  checkstyle,
  javac,
  kotlin,
  msbuild,
  phpstan,
  sphinx,
  otherLinters,
  gcc,
  otherCompilers,
  bundlers,
  npm,
  pnpm,
  yarn,
  pip,
  uv,
  poetry,
  apt,
  cargo,
  cmake,
  markedTest,
  python,
  faulthandler,
  node,
  goPanic,
  rustPanic,
  java,
  otherCrashes,
  coverage,
  preCommit,
  maven,
  gradle,
  docker,
  just,
  gitDiff,
  unifiedDiff,
  unknownTool,
]
