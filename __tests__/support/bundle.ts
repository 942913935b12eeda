import { spawn, type ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { text } from 'node:stream/consumers'
import { stripVTControlCharacters } from 'node:util'
import { parse } from 'yaml'
import { reportSchema, type Report } from '../../src/model/report.js'

type Env = Record<string, string | undefined>

/** `scripts/test` builds a fresh bundle and names it here. */
export const BUNDLE = resolve(process.env.REFAIL_BUNDLE ?? 'dist')

/** Nothing listens there, so a test that forgets its stand-in cannot reach the real GitHub or another engine. */
export const NO_ENGINE = { DOCKER_HOST: `unix://${join(tmpdir(), 'refail-no-such-engine.sock')}` }
const NO_GITHUB = { GITHUB_API_URL: 'http://127.0.0.1:1', GITHUB_SERVER_URL: 'http://127.0.0.1:1' }

export interface Finished {
  readonly code: number | null
  readonly stdout: string
  readonly stderr: string
}

export interface ProcessOptions {
  readonly env?: Env
  readonly cwd?: string
  readonly input?: string | Uint8Array
  readonly onStart?: (child: ChildProcess) => void
}

async function runNode(args: string[], { env, cwd, input, onStart }: ProcessOptions): Promise<Finished> {
  const { PATH, HOME, DOCKER_HOST = NO_ENGINE.DOCKER_HOST } = process.env
  // Keeps results out of the user's own state, where a test has no home of its own.
  const XDG_STATE_HOME = env?.HOME ? undefined : resolve('lib/test-state')
  const child = spawn(process.execPath, args, {
    cwd,
    env: { PATH, HOME, DOCKER_HOST, XDG_STATE_HOME, ...NO_GITHUB, ...env },
  })
  child.stdin.on('error', () => undefined).end(input)
  onStart?.(child)
  const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')])
  return { code, stdout, stderr }
}

/** Calls `act` once, as soon as the child has printed `cue` on either stream. */
export function whenPrinted(child: ChildProcess, cue: RegExp, act: () => void): void {
  let printed = ''
  const read = (chunk: Buffer): void => {
    if (cue.test(printed)) return
    printed += stripVTControlCharacters(String(chunk))
    if (cue.test(printed)) act()
  }
  for (const stream of [child.stdout, child.stderr]) stream.on('data', read)
}

export function runCli(args: string[], options: ProcessOptions = {}): Promise<Finished> {
  return runNode([join(BUNDLE, 'cli.js'), ...args], options)
}

/** Runs a command with `--json`, and checks what it prints against the report's schema. */
export async function cliReport(args: string[], options: ProcessOptions = {}): Promise<Finished & { report: Report }> {
  const finished = await runCli([...args, '--json'], options)
  const parsed = reportSchema.safeParse(JSON.parse(finished.stdout))
  if (!parsed.success) throw new Error(`No report:\n${finished.stderr}\n${parsed.error.message}`)
  return { ...finished, report: parsed.data }
}

export interface ActionResult extends Finished {
  readonly outputs: Record<string, string>
  readonly state: Record<string, string>
  readonly summary: string
  readonly report?: Report
  /** Every file that the action left, by path. */
  readonly files: Record<string, string>
}

export interface ActionOptions extends ProcessOptions {
  readonly inputs?: Record<string, string>
  readonly event?: object
  readonly entry?: 'main' | 'post'
}

const ACTION = parse(readFileSync('action.yml', 'utf8'))

/** Runs the action as the runner does: by `action.yml`, with its defaults, and with the runner's command files. */
export async function runAction({
  inputs,
  event = {},
  entry = 'main',
  env = {},
  ...options
}: ActionOptions): Promise<ActionResult> {
  const temp = mkdtempSync(join(tmpdir(), 'refail-runner-'))
  const file = (name: string, content = ''): string => {
    writeFileSync(join(temp, name), content)
    return join(temp, name)
  }
  const { GITHUB_TOKEN: token = '', ...rest } = env
  const defaults = Object.entries<{ default?: string }>(ACTION.inputs).map(([name, input]) => {
    return [name, input.default?.replace('${{ github.token }}', token).replace(/\$\{\{.*\}\}/, '') ?? '']
  })
  const given = Object.entries<string>({ ...Object.fromEntries(defaults), ...inputs })
  const runnerEnv = {
    GITHUB_ACTIONS: 'true',
    RUNNER_TEMP: temp,
    GITHUB_OUTPUT: file('output'),
    GITHUB_STATE: file('state'),
    GITHUB_STEP_SUMMARY: file('summary'),
    GITHUB_EVENT_PATH: file('event.json', JSON.stringify(event)),
    ...Object.fromEntries(given.map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value])),
  }
  try {
    const main = join(BUNDLE, ACTION.runs[entry].replace(/^dist\//, ''))
    const finished = await runNode([main], { ...options, env: { ...runnerEnv, ...rest } })
    const files = filesIn(temp)
    const outputs = commandFile(files[runnerEnv.GITHUB_OUTPUT])
    const report = files[outputs['report-path']]
      ? reportSchema.parse(JSON.parse(files[outputs['report-path']]))
      : undefined
    const summary = files[runnerEnv.GITHUB_STEP_SUMMARY]
    return { ...finished, files, outputs, state: commandFile(files[runnerEnv.GITHUB_STATE]), summary, report }
  } finally {
    rmSync(temp, { recursive: true, force: true })
  }
}

export function filesIn(folder: string): Record<string, string> {
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile())
  const paths = entries.map(({ parentPath, name }) => join(parentPath, name))
  return Object.fromEntries(paths.map((path) => [path, readFileSync(path, 'utf8')]))
}

function commandFile(content: string): Record<string, string> {
  return Object.fromEntries(
    [...content.matchAll(/^(.+?)<<(.+)\n([^]*?)\n\2$/gm)].map(([, name, , value]) => [name, value]),
  )
}
