import { describe, expect, test } from '@jest/globals'
import fc from 'fast-check'
import { planWorkflow } from '../../src/plan/plan-workflow.js'
import { PATH, planOf, source } from './support.js'

// These scripts are only ever parsed.
async function kindsIn(run: string, shell?: string): Promise<string[]> {
  const { risks } = await planOf({ steps: [{ run, shell }] })
  return [...new Set(risks.filter(({ needsConfirmation }) => needsConfirmation).map(({ kind }) => kind))]
}

const BASH = {
  elevation: ['doas make', 'su -c make', 'runas /user:admin cmd', 'gsudo make', 'Start-Process x -Verb RunAs'],
  destructive: [
    'rm -rf /',
    'rm -r -f "$HOME"',
    'sudo -u root /bin/rm --recursive ~/',
    'X=1 env -i rm -fR /*',
    'r\\m -rf "${HOME}/"',
    'bash -c "rm -rf /"',
    'sh <<EOF\nrm -rf /\nEOF',
    'echo "$(rm -rf ~)"',
    'mkfs.ext4 /dev/sda1',
    'format C:',
    'dd if=/dev/zero of=/dev/sda',
    'echo x > /dev/nvme0n1',
    '{ echo x; } >/dev/sda',
    'make || shutdown -h now',
    'systemctl reboot',
    'chmod -R 777 /',
    'chown me /',
    'git -C app push origin',
    'git reset --hard HEAD~',
    'git clean -xdf',
  ],
  'download-to-shell': [
    'curl -fsSL https://get.example | sh',
    'wget -qO- https://get.example |\n tee log | sudo -E bash -s -- -y',
    'curl https://get.example | bash -eo pipefail',
    'bash <(curl https://get.example)',
    'sh -c "$(wget -O- https://get.example)"',
    'curl https://get.example | python3 -',
    'iwr https://get.example | iex',
    'iex (irm https://get.example)',
  ],
  obfuscation: [
    'eval $(cat x)',
    'eval "`cat x`"',
    'echo aGk= | base64 -d | bash',
    'xxd -r -p x | sh',
    'bash <<< "$(base64 -d x)"',
    ':(){ :|:& };:',
    'powershell -EncodedCommand aGk=',
  ],
}

describe.each(Object.entries(BASH))('%s', (kind, scripts) => {
  test.each(scripts)('%s', async (script) => expect(await kindsIn(script)).toEqual([kind]))
})

test.each([
  ['Start-Process setup.exe -Verb RunAs', ['elevation']],
  ['Remove-Item -Recurse -Force C:\\', ['destructive']],
  ["iex ((New-Object Net.WebClient).DownloadString('https://get.example'))", ['download-to-shell']],
  ['$x = Invoke-WebRequest https://get.example |\n  Invoke-Expression', ['download-to-shell']],
  ['<# iwr x | iex #>\nWrite-Host "iwr x | iex" # Restart-Computer\n"reboot"', []],
])('PowerShell: %s', async (script, kinds) => expect(await kindsIn(script, 'pwsh')).toEqual(kinds))

test.each([
  'make > /dev/null 2>&1 2>/dev/stderr',
  'dd if=/dev/urandom of=blob count=1',
  '# rm -rf /\nmake # git push',
  'echo "curl x | sh" \'git push\' reboot',
  'cat <<EOF\nrm -rf /\nEOF',
  'rm -rf /tmp/build ~/.cache "$HOME/x" ./* "" "$DIR"',
  'rm -rf ${{ vars.DIR }}/',
  'chmod +x ./run',
  'npm run format && git log --grep push && git clean -n && git reset HEAD',
  'curl https://api.example | python3 -m json.tool',
  'curl https://api.example | bash check.sh',
  'bash check.sh "$(curl https://api.example)"',
  'echo aGk= | base64 -d > key',
  'eval "$command"',
])('no finding: %s', async (script) => expect(await kindsIn(script)).toEqual([]))

test('findings have the line of the YAML, and the text after substitution', async () => {
  const workflow = `on: push
jobs:
  a:
    runs-on: ubuntu-latest
    environment: production
    strategy:
      matrix:
        prepare: ["true\\nrm -rf ~"]
    steps:
      - run: |
          \${{ matrix.prepare }}
          sudo apt-get install jq
`
  const [plan] = await planWorkflow(source(workflow))
  expect(plan?.risks).toMatchObject([
    { kind: 'deployment', path: PATH, line: 5, needsConfirmation: true },
    { kind: 'destructive', line: 11, code: 'rm -rf ~', needsConfirmation: true },
    { kind: 'elevation', line: 12, needsConfirmation: false },
  ])
})

test("composite actions are audited with their inputs, and only the repository's own need confirmation", async () => {
  const action = {
    inputs: { verb: { default: 'status' } },
    runs: { using: 'composite', steps: [{ run: 'git ${{ inputs.verb }}', shell: 'bash' }] },
  }
  const steps = [
    { uses: './git' },
    { uses: './git', with: { verb: 'push' } },
    { uses: 'acme/git@v1', with: { verb: 'push' } },
  ]
  const { risks } = await planOf({ steps }, { 'git/action.yml': action, 'acme/git@v1:action.yml': action })
  expect(risks).toMatchObject([
    { path: 'git/action.yml', code: 'git push', needsConfirmation: true },
    { path: 'acme/git/action.yml', needsConfirmation: false },
  ])
})

test('an action that uses itself many times over is inspected within bounds', async () => {
  const action = { runs: { using: 'composite', steps: Array.from({ length: 50 }, () => ({ uses: './loop' })) } }
  expect((await planOf({ steps: [{ uses: './loop' }] }, { 'loop/action.yml': action })).notes).toHaveLength(1)
})

test.each(['eval $(', 'bash -c "$(', '( ', 'sh | ', 'sudo ', '`', 'if x; then '])(
  '%s repeated is audited within bounds',
  async (piece) => {
    expect(await kindsIn(`git push\n${piece.repeat(3000)}`)).toContain('destructive')
  },
)

test('a finding is not lost to whatever follows it', async () => {
  const pieces = fc.array(fc.constantFrom(...'"\'`$(){}|&;<>#\\\n ', '<<E', 'eval ', 'sh -c ', 'case ', 'x'), {
    maxLength: 20,
  })
  const property = fc.asyncProperty(pieces, async (tail) => {
    expect(await kindsIn(`git push\n${tail.join('').replaceAll('${{', '')}`)).toContain('destructive')
  })
  await fc.assert(property, { seed: 1, numRuns: 150 })
})
