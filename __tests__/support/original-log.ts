import type { GitRepository } from './git-repository.js'

// The lines that GitHub's runner prints around a job's own output.

export const CHECKOUT = 'actions/checkout@v6'

type Values = Record<string, string>

export function setUpLines(jobName: string, imageVersion = '20260525.1'): string[] {
  return [
    "Current runner version: '2.336.0'",
    ...group('Operating System', ['Ubuntu', '24.04.3', 'LTS']),
    ...group('Runner Image', ['Image: ubuntu-24.04', `Version: ${imageVersion}`]),
    `Download action repository '${CHECKOUT}' (SHA:${'c'.repeat(40)})`,
    `Complete job name: ${jobName}`,
  ]
}

export function checkoutLines(
  git: GitRepository,
  { repository, sha, ref, workspace }: Record<'repository' | 'sha' | 'ref' | 'workspace', string>,
  inputs: Values,
  env: Values,
): string[] {
  const fetched = ref.replace(/^refs\/(heads\/)?/, (_, branch) => `refs/remotes/${branch ? 'origin/' : ''}`)
  return [
    ...actionHeader(CHECKOUT, { repository, token: '***', 'fetch-depth': '1', ...inputs }, env),
    `Syncing repository: ${repository}`,
    ...group('Getting Git version info', [`Working directory is '${workspace}'`]),
    ...group('Fetching the repository', [`[command]/usr/bin/git fetch --no-tags --depth=1 origin +${sha}:${fetched}`]),
    ...group('Checking out the ref', [`HEAD is now at ${git.git('log', '-1', '--format=%h %s', sha)}`]),
    '[command]/usr/bin/git log -1 --format=%H',
    sha,
  ]
}

export function scriptHeader(script: string, env: Values): string[] {
  const lines = script.trimEnd().split('\n')
  return group(`Run ${lines[0]}`, [
    ...lines.map((line) => `\u001b[36;1m${line}\u001b[0m`),
    'shell: /usr/bin/bash -e {0}',
    ...section('env', env),
  ])
}

export function actionHeader(uses: string, inputs: Values, env: Values): string[] {
  return group(`Run ${uses}`, [...section('with', inputs), ...section('env', env)])
}

/** The whole log. All of it falls within one second. */
export function logText(lines: readonly string[], secrets: Values): string {
  const hidden = Object.values(secrets).filter(Boolean)
  return [...lines, 'Post job cleanup.', 'Cleaning up orphan processes']
    .map((line) => hidden.reduce((text, secret) => text.replaceAll(secret, '***'), line))
    .map((line, index) => `2026-06-01T12:00:00.${String(index).padStart(7, '0')}Z ${line}\n`)
    .join('')
}

/** A step's output as the runner logs it: annotations and groups become marks. */
export function asLogged(output: string): string {
  return output.replace(
    /^::(error|warning|notice|group|endgroup)(?: .*?)?::(.*)/gm,
    (_, mark, text) => `##[${mark}]${text.replaceAll('%0A', '\n').replaceAll('%25', '%')}`,
  )
}

function section(title: string, values: Values): string[] {
  const entries = Object.entries(values).map(([name, value]) => `  ${name}: ${value}`)
  return entries.length > 0 ? [`${title}:`, ...entries] : []
}

function group(title: string, lines: string[]): string[] {
  return [`##[group]${title}`, ...lines, '##[endgroup]']
}
