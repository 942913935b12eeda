import { expect, test } from '@jest/globals'
import { treatmentOf } from '../../src/plan/steps/treatment.js'
import { planOf } from './support.js'

test.each([
  [{ uses: 'Actions/Checkout@v4' }, { standIn: 'checkout' }],
  [{ uses: 'actions/download-artifact@v4' }, { standIn: 'download-artifact' }],
  [{ uses: 'actions/setup-node@v4' }, { standIn: 'toolchain' }],
  [{ uses: 'actions/cache/restore@v4', with: { key: 'deps' } }, { harmless: true }],
  [{ uses: 'actions/cache/restore@v4', with: { key: 'dist-${{ github.sha }}' } }, { harmless: false }],
  [{ uses: 'actions/upload-artifact@v4' }, { harmless: true }],
  [{ uses: 'acme/sticky-comment@v1' }, { harmless: true }],
  [{ uses: 'acme/npm-publish@v1' }, { harmless: true }],
  [{ uses: 'docker/login-action@v3' }, { harmless: false }],
  [{ run: 'docker run -d ${{ vars.IMAGE }}' }, { harmless: false }],
  [{ uses: 'acme/cache-apt-pkgs@v1' }, { kind: 'run' }],
  [{ uses: 'acme/setup-report-tools@v1' }, { kind: 'run' }],
  [{ uses: 'acme/release-lint@v1' }, { kind: 'run' }],
  [{ uses: 'release/tool@v1' }, { kind: 'run' }],
  [{ uses: './.github/actions/cache' }, { kind: 'run' }],
  [{ run: 'sudo systemctl start mysql' }, { kind: 'run' }],
  [{ run: 'docker = 1; docker, x = 1, 2', shell: 'python' }, { kind: 'run' }],
])('%j is %j, and runs when it is the failing step', async (written, treatment) => {
  const steps = (await planOf({ steps: [written] })).steps.map(({ step }) => step)
  expect(steps.map((step) => treatmentOf(step, { failed: false }))).toMatchObject([treatment])
  expect(steps.map((step) => treatmentOf(step, { failed: true }))).toEqual([{ kind: 'run' }])
})
