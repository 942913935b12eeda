import whole from './jest.config.js'

/** Most tests in these folders need a Docker engine, a server or the bundle. */
const INTEGRATION_FOLDERS = 'cli e2e egress github hostile pipeline replay sandbox source support'.split(' ')

/** The quick tier of the tests, which needs only `npm ci` and git. `scripts/test` runs the other tiers too. */
export default {
  ...whole,
  testPathIgnorePatterns: [
    ...whole.testPathIgnorePatterns,
    ...INTEGRATION_FOLDERS.map((folder) => `<rootDir>/__tests__/${folder}/`),
  ],
  // These tests never wait, so more processes than cores would cost more than they save.
  maxWorkers: 2,
  workerIdleMemoryLimit: undefined,
  forceExit: false,
}
