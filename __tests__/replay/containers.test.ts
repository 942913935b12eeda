import { execFileSync } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { afterAll, beforeAll, expect, test } from '@jest/globals'
import { last, useBench } from './bench.js'

const bench = useBench()
const image = `refail-test-${randomUUID()}`

// A few of this machine's programs with their libraries: no bash, git or Node.js.
beforeAll(() => {
  const script = `
    programs="/bin/sh $(for name in cat find mkdir mkfifo rm sleep tar uname; do command -v $name; done)"
    libraries=$(ldd $programs | grep -o '/[^ ]* (' | tr -d ' (' | sort -u)
    tar -ch --hard-dereference $programs $libraries | docker import --change 'ENV FROM_IMAGE=image' --change 'CMD ["sleep", "600"]' - "$0"`
  execFileSync('sh', ['-ec', script, image], { env: process.env, stdio: 'pipe' })
})
afterAll(() => void execFileSync('docker', ['rmi', '--force', image], { env: process.env, stdio: 'pipe' }))

test("a container job has the runner's paths for it, its variables, and its services in the job context", async () => {
  const { attempt } = await bench.attempt({
    files: {
      'action.yml': 'runs: { using: node24, main: main.js }',
      'main.js': "console.log(process.cwd(), process.env['INPUT_WHO-TO-GREET'])",
    },
    image: 'unused',
    job: `
      container: { image: ${image}, env: { FROM_CONTAINER: container } }
      services: { db: { image: ${image}, ports: ['15432:5432', 6379] } }
      steps:
        - uses: actions/checkout@v5
        - { uses: ./, with: { who-to-greet: world } }
        - run: |
            echo "$HOME $FROM_IMAGE $FROM_CONTAINER"
            echo \${{ job.services.db.ports[5432] }} \${{ job.services.db.ports['6379'] }} \${{ job.container.id != '' }}`,
  })
  expect(attempt.steps[1]?.output).toEqual(['/__w/app/app world'])
  expect(last(attempt).output).toEqual(['/github/home image container', '15432 6379 true'])
  expect(attempt).toMatchObject({ outcome: 'passed', obstacles: [], machine: { image } })
})

test("in the operator's image, steps fall back to sh, and a missing bash is the image's fault", async () => {
  const { attempt } = await bench.attempt({ image, job: 'steps: [{ run: echo "$PWD" }, { run: ls, shell: bash }]' })
  expect(attempt.steps[0]?.output).toEqual(['/home/runner/work/app/app'])
  expect(attempt.obstacles).toEqual([
    { kind: 'missing-tool', detail: expect.stringContaining('bash'), setting: 'image' },
  ])
})
