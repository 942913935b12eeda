import { readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { parse, stringify } from 'yaml'
import type { Files } from '../git-repository.js'
import type { StepSpec, StoredRun } from '../github/stand-in.js'
import { WORKFLOW_PATH } from '../original-job.js'
import { cart, REPOSITORY, type Project } from '../project.js'

/** A job whose log and steps GitHub's own runner has recorded, so that tests can read them without the runner. */
export interface RecordedJob {
  /** YAML. A checkout comes before them. */
  readonly steps: string
  readonly files?: Files
  readonly tag?: string
  readonly debug?: boolean
}

export interface Recording {
  readonly steps: StepSpec[]
  readonly log: string[]
}

export function nodeAction(main: string, post?: string): Record<string, string> {
  const runs = { using: 'node20', main: 'main.cjs', ...(post && { post: 'post.cjs' }) }
  return { 'action.yml': stringify({ runs }), 'main.cjs': main, ...(post && { 'post.cjs': post }) }
}

const inFolder = (folder: string, files: Record<string, string>) =>
  Object.fromEntries(Object.entries(files).map(([name, content]) => [`${folder}/${name}`, content]))
const composite = (steps: string) => stringify({ runs: { using: 'composite', steps: parse(steps) } })

/** The remote actions that the jobs use. A replay skips this one, because of its name. */
export const REMOTE_ACTIONS = {
  'tools/cache': nodeAction("require('fs').appendFileSync(process.env.GITHUB_ENV, 'BUILD_MODE=strict\\n')"),
}

export const RECORDED_JOBS = {
  'tag-push': {
    tag: 'v1.4.0',
    steps: `- run: 'echo "error: the $GITHUB_REF_TYPE is $(git describe --tags), but VERSION says 1.3.0"; exit 1'`,
  },
  'closed-pipe': {
    steps: `- run: seq 1000000 2>err | head -1 >/dev/null; ! grep 'Broken pipe' err`,
  },
  'default-branch': {
    files: {
      ...cart('+'),
      ...inFolder('changed', nodeAction('require(process.env.GITHUB_EVENT_PATH).repository.default_branch.length')),
    },
    steps: '[{ uses: ./changed }, { run: node --test }]',
  },
  'quick-composite': {
    files: {
      'outer/action.yml': composite('[{ uses: ./inner }, { shell: bash, run: exit 4 }]'),
      'inner/action.yml': composite('[{ shell: bash, run: echo inner > seen.txt }]'),
    },
    steps: `
      - { name: Outer, id: outer, continue-on-error: true, uses: ./outer }
      - name: Check
        run: 'echo "error: $(cat seen.txt) \${{ steps.outer.outcome }}"; exit 1'`,
  },
  gate: {
    files: cart('+'),
    steps: `
      - { name: Test, id: tests, continue-on-error: true, run: node --test }
      - { name: Gate, if: steps.tests.outcome == 'failure', run: exit 1 }`,
  },
  'skipped-export': {
    steps: `[{ uses: tools/cache@v1 }, { run: 'echo "error: the mode is $BUILD_MODE"; exit 1' }]`,
  },
  'refused-command': { steps: `- run: echo '::set-env name=A::b'` },
  'missing-shell': { steps: "- { shell: 'nosuchshell {0}', run: echo never }" },
  'silent-action': {
    debug: true,
    files: inFolder('silent', nodeAction("console.log('error: the quota is used up'); process.exitCode = 1")),
    steps: '[{ uses: ./silent }, { if: failure(), run: echo cleaning up }]',
  },
  'missing-action': { steps: '- uses: ./absent' },
  'failing-post-step': {
    files: inFolder('untidy', nodeAction('', "console.log('::error::Nothing to save.'); process.exitCode = 1")),
    steps: '- uses: ./untidy',
  },
} satisfies Record<string, RecordedJob>

export type RecordedName = keyof typeof RECORDED_JOBS

export function workflowFor({ steps }: RecordedJob) {
  const job = { 'runs-on': 'ubuntu-latest', steps: [{ uses: 'actions/checkout@v5' }, ...parse(steps)] }
  return { name: 'CI', on: 'push', jobs: { test: job } }
}

/** The test repository's clock is fixed, so this commit has the SHA that the recording shows. */
export function pushJob(project: Project, job: RecordedJob, recording?: Recording): StoredRun {
  project.git.commit({ ...job.files, [WORKFLOW_PATH]: stringify(workflowFor(job)) })
  if (job.tag) project.git.tag(job.tag)
  const jobs = recording && [{ steps: recording.steps, log: recording.log.join('\n') }]
  return project.github.addRun({ repository: REPOSITORY, headBranch: job.tag ?? 'main', jobs })
}

export function recordingPath(name: string): string {
  return fileURLToPath(new URL(`fixtures/${name}.json`, import.meta.url))
}

export function recordingOf(name: RecordedName): Recording {
  return JSON.parse(readFileSync(recordingPath(name), 'utf8'))
}
