import js from '@eslint/js'
import { createTypeScriptImportResolver } from 'eslint-import-resolver-typescript'
import { importX } from 'eslint-plugin-import-x'
import { defineConfig } from 'eslint/config'
import globals from 'globals'
import tseslint from 'typescript-eslint'

/** Any folder may import these. Each of them may import those before it. */
const LEAVES = ['model', 'text', 'shell', 'settings']
/** Folders without effects of their own, and the folders that each may import beside the leaves. */
const CORE = {
  sanitize: [],
  log: [],
  workflow: [],
  hunks: [],
  diagnose: ['log'],
  plan: ['log', 'workflow'],
  report: ['sanitize'],
  narrow: [],
  replay: ['log', 'plan', 'workflow'],
  experiments: ['diagnose', 'hunks', 'log', 'narrow', 'plan', 'replay', 'workflow'],
  inspect: ['diagnose', 'experiments', 'hunks', 'narrow', 'sanitize'],
  pipeline: [
    'diagnose',
    'experiments',
    'hunks',
    'inspect',
    'log',
    'narrow',
    'plan',
    'replay',
    'report',
    'sanitize',
    'workflow',
  ],
}
const ADAPTERS = { github: [], source: [], sandbox: [], host: [], egress: [], store: ['log'] }
const ENTRIES = ['action', 'cli', 'wiring']
const FOLDERS = [...LEAVES, ...Object.keys(CORE), ...Object.keys(ADAPTERS), ...ENTRIES]

const EFFECTS = {
  regex: '^(node:(fs|net|tls|https?|dns|os|child_process|process)|@actions/(core|exec|github|artifact)|dockerode)(/|$)',
  message: 'Keep this folder free of effects: take them as arguments.',
}
const DOCKER = { regex: '^dockerode$', message: 'Only sandbox/ talks to Docker.' }

const castTo = (type, message) => ({
  selector: `TSAsExpression > .typeAnnotation Identifier[name=/^${type}/]`,
  message,
})
const MAKES_SAFE = castTo('Safe', 'Only the sanitizer makes safe values.')
const MAKES_VERIFIED = castTo('Verified', 'Only a replay verifies a command or a patch.')
const SWALLOWS_ERROR = {
  selector: "CatchClause[param=null], CallExpression[callee.property.name='catch'] > :function[params.length=0]",
  message: 'Report the error: rethrow it, or make it a warning, a reason or a debug line.',
}

function layer(folder, allowed, libraries) {
  const forbidden = FOLDERS.filter((other) => ![folder, ...allowed].includes(other))
  const direction = { regex: `^(\\.\\./)+(${forbidden.join('|')})/`, message: 'Imports point one way, towards model/.' }
  return {
    files: [`src/${folder}/**/*.ts`],
    rules: { 'no-restricted-imports': ['error', { patterns: [direction, ...libraries] }] },
  }
}

export default defineConfig(
  { ignores: ['dist', 'lib', '**/fixtures', 'examples'] },
  js.configs.recommended,
  { languageOptions: { globals: globals.node } },
  { files: ['**/*.ts'], extends: [tseslint.configs.recommended] },
  {
    files: ['src/**/*.ts'],
    extends: [tseslint.configs.strictTypeChecked, importX.flatConfigs.typescript],
    languageOptions: { parserOptions: { projectService: true } },
    settings: { 'import-x/resolver-next': [createTypeScriptImportResolver()] },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
      'import-x/no-cycle': ['error', { ignoreExternal: true }],
      'no-console': 'error',
      eqeqeq: 'error',
    },
  },
  {
    files: ['src/**/*.ts'],
    rules: { 'no-restricted-syntax': ['error', SWALLOWS_ERROR, MAKES_SAFE, MAKES_VERIFIED] },
  },
  { files: ['src/sanitize/**/*.ts'], rules: { 'no-restricted-syntax': ['error', SWALLOWS_ERROR, MAKES_VERIFIED] } },
  { files: ['src/inspect/verifier.ts'], rules: { 'no-restricted-syntax': ['error', SWALLOWS_ERROR, MAKES_SAFE] } },
  LEAVES.map((folder, index) => layer(folder, LEAVES.slice(0, index), [EFFECTS])),
  Object.entries(CORE).map(([folder, allowed]) => layer(folder, [...LEAVES, ...allowed], [EFFECTS])),
  Object.entries(ADAPTERS).map(([folder, allowed]) =>
    layer(folder, [...LEAVES, ...allowed], folder === 'sandbox' ? [] : [DOCKER]),
  ),
  {
    files: ENTRIES.map((folder) => `src/${folder}/**/*.ts`),
    rules: { 'no-restricted-imports': ['error', { patterns: [DOCKER] }] },
  },
)
