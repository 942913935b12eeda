export default {
  roots: ['<rootDir>/__tests__', '<rootDir>/src'],
  testMatch: ['**/*.test.ts'],
  extensionsToTreatAsEsm: ['.ts'],
  transform: { '\\.ts$': ['ts-jest', { useESM: true }] },
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  modulePathIgnorePatterns: ['/fixtures/'],
  testPathIgnorePatterns: ['/fixtures/'],
  // Tests spend much of their time waiting for the engine.
  maxWorkers: 3,
  // A worker keeps the modules of every file that it has run, and a large process is slow to start others.
  workerIdleMemoryLimit: '250MB',
  testSequencer: '<rootDir>/__tests__/support/engine-first.js',
  // Ends a hang. No test asserts on time.
  testTimeout: 180_000,
  // A test that fails may leave a server or a child process, which would keep jest from ever ending.
  forceExit: true,
}
