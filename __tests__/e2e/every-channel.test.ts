import { randomBytes } from 'node:crypto'
import { afterAll, beforeAll, expect, test } from '@jest/globals'
import { unzipSync } from 'fflate'
import { micromark } from 'micromark'
import { gfm, gfmHtml } from 'micromark-extension-gfm'
import { leaks } from '../../bench/redaction/planted.js'
import { liveParts } from '../sanitize/hostile-text.js'
import { runAction, runCli } from '../support/bundle.js'
import { Project } from '../support/project.js'

const hex = (): string => randomBytes(16).toString('hex')
const base64 = (text: string): string => Buffer.from(text).toString('base64')

/** Plain hex has no shape to give it away, so each of these is hidden only if its own way in works. */
const secrets = {
  environment: hex(),
  input: hex(),
  bound: hex(),
  masked: hex(),
  password: hex(),
  shaped: `${hex()}AbCd`,
}
const HOSTILE = '`` <img src=x> [a](https://evil.example) @octocat | ##[error]owned \u001b[2J \u202e \r::error::owned'

let project: Project
const channels: Record<string, string> = {}
let verdict: string

beforeAll(async () => {
  project = await Project.start()
  const { github, git } = project
  const { environment, input, bound, masked, password, shaped } = secrets
  const known = `${github.token} ${base64(`x:${environment}`)} ${input} ${Buffer.from(bound).toString('hex')}`
  const name = (what: string): string => `${what} ghp_${shaped} ${input} ${HOSTILE}`
  const message = `${known} postgres://app:${password}@db.example/app\n\`\`\`\n::add-mask::x\n</details>${HOSTILE}`
  const file = `a\`|@octocat-${input}.txt`
  const source = `import { test } from 'node:test'
test(${JSON.stringify(name('test'))}, () => {
  throw new Error(${JSON.stringify(message)} + (process.env.MASKED ?? '***'))
})`
  const mask = {
    run: 'echo "::add-mask::$(cat value)"; echo "MASKED=$(cat value)" >> "$GITHUB_ENV"',
    recorded: { output: '', exitCode: 0 },
  }
  // A runner would act on the commands in the message, and leave them out of its log.
  const script = `echo ::stop-commands::paused; node --test # ${environment}`
  const steps = [mask, { name: name('step'), run: script }]
  project.setUp(steps, { value: masked, 'ok.test.mjs': '' }, { name: name('job') })
  git.branch('feature')
  git.commit({ [file]: '', 'hostile.test.mjs': source }, name('commit'))
  git.checkout('main')
  const run = await project.pullRequest('feature', { run: { name: name('workflow') } })
  run.jobs[0].name = name('job')
  run.headBranch = github.pullRequests[0].headRef = `@octocat/${input}`
  github.pullRequests[0].title = name('title')

  const env = { ...project.env, DEPLOY_PASSWORD: environment, PLAIN_NAME: bound, RUNNER_DEBUG: '1' }
  const settings = { redact: input, credentials: 'PLAIN_NAME https://api.example/', attempts: '1', offline: 'true' }
  const inputs = { ...settings, 'run-id': String(run.id), comment: 'true' }
  const action = await runAction({ inputs, env: { ...env, ...github.artifactEnv(run) } })
  verdict = action.outputs.verdict
  github.setPermissions({ checks: 'read' })
  // Without a log, all that is shown comes from the replay.
  run.jobs[0].logExpired = true
  const readOnly = await runAction({ inputs: { ...inputs, artifact: 'false', experiments: 'none' }, env })
  run.jobs[0].logExpired = false
  const flags = ['--redact', input]
  const locally = { env: { ...env, API_TOKEN: bound } }
  const [text, json, plan, error] = await Promise.all([
    runCli(['explain', run.url, ...flags], locally),
    runCli(['explain', run.url, '--json', ...flags], locally),
    runCli(['plan', run.url, ...flags], locally),
    runCli(['replay', `${known} ${HOSTILE}`, '--json', ...flags], locally),
  ])

  // The runner's commands that refail and its artifact library mean to issue.
  const ownCommands = /^::(?:debug|add-mask|warning|remove-matcher owner=[\w-]+|error title=.*?)::/gm
  const withoutColour = (log: string): string => log.replaceAll('\u001b[', '\0').replace(/\0\d+m/g, '')
  const artifact = Object.entries(unzipSync(github.artifacts[0].zip))
  Object.assign(channels, {
    log: withoutColour(action.stdout + action.stderr).replace(ownCommands, ''),
    'log with annotations': withoutColour(readOnly.stdout + readOnly.stderr).replace(ownCommands, ''),
    summary: action.summary,
    'summary of a replay alone': readOnly.summary,
    files: [...Object.values(action.files), ...Object.values(readOnly.files)].join('\n'),
    artifact: artifact.map(([path, bytes]) => `${path}\n${Buffer.from(bytes)}`).join('\n'),
    check: github.checkRuns.flatMap(({ name, title, summary }) => [name, title, summary]).join('\n'),
    annotations: github.annotations.flatMap(({ path, title, message }) => [path, title, message]).join('\n'),
    comment: github.comments[0].body,
    terminal: text.stdout + text.stderr,
    json: json.stdout,
    plan: plan.stdout,
    error: error.stdout + error.stderr,
  })
})
afterAll(() => project.close())

test('secrets and hostile text from every source reach no channel', () => {
  expect(verdict).toBe('reproduced')
  const planted = { ...secrets, token: project.github.token }
  const forms = (secret: string): string[] => [
    secret,
    base64(`x:${secret}`).slice(4),
    Buffer.from(secret).toString('hex'),
  ]
  const found = Object.entries(channels).map(([channel, output]) => ({
    channel,
    wasReached: output.includes('***'),
    leaked: Object.entries(planted).flatMap(([source, secret]) =>
      forms(secret).some((form) => leaks(output, form)) ? source : [],
    ),
    live: liveParts(output),
  }))
  expect(found).toEqual(Object.keys(channels).map((channel) => ({ channel, wasReached: true, leaked: [], live: [] })))
})

test.each(['summary', 'summary of a replay alone', 'comment'])(
  'hostile text stays text in the rendered %s',
  (channel) => {
    const html = micromark(channels[channel], {
      allowDangerousHtml: true,
      extensions: [gfm()],
      htmlExtensions: [gfmHtml()],
    })
    expect(html).toContain('&lt;img src=x&gt;')
    expect(html).not.toMatch(/<img|href="[^"]*evil/)
    expect(html.replace(/<code[^]*?<\/code>|href="[^"]*"/g, '')).not.toContain('@octocat')
  },
)
