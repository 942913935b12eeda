import type { Variables } from '../model/json.js'
import type { LogFacts, LoggedCheckout, LoggedStep } from '../model/log.js'
import { withoutColour } from './text.js'
import { toolVersionsIn } from './tool-versions.js'

/** A run step can print anything, so facts come from the runner's set-up and from actions wherever they can. */
export function factsOf(steps: readonly LoggedStep[], inputs: Variables): LogFacts {
  const setUp = steps[0]?.header === 'Set up job' ? steps[0].output : []
  const actions = steps.filter((step) => step.kind === 'uses')
  const image = imageIn(setUp)
  const osRelease = group(setUp, 'Operating System').join(' ') || undefined
  const workspace = actions.map((step) => first(step.output, /^Working directory is '(.+)'$/)).find(Boolean)
  const shell = steps.find((step) => step.shell)?.shell
  return withoutUndefined({
    jobName: first(setUp, /^Complete job name: (.+)/),
    runnerVersion: first(setUp, /^Current runner version: '(.+)'/),
    os: [osRelease, image?.name, workspace, shell].map(osNamedBy).find(Boolean),
    osRelease,
    architecture: architectureOf(setUp, actions),
    image,
    workspace,
    checkouts: steps.flatMap(checkoutIn),
    actionShas: actionShasIn(steps),
    toolVersions: toolVersionsIn(steps),
    calledWorkflow: calledWorkflowIn(setUp, inputs),
  })
}

function imageIn(setUp: readonly string[]): LogFacts['image'] {
  const lines = imageGroup(setUp)
  const name = first(lines, /^(?:Image|Environment): (\S+)/)
  return name === undefined ? undefined : withoutUndefined({ name, version: first(lines, /^Version: (\S+)/) })
}

/** The group that describes the runner's image. Its title changed in 2022. */
function imageGroup(setUp: readonly string[]): string[] {
  return [...group(setUp, 'Runner Image'), ...group(setUp, 'Virtual Environment')]
}

function osNamedBy(text = ''): LogFacts['os'] {
  if (/^(?:Microsoft )?Windows|^[A-Z]:\\/i.test(text)) return 'windows'
  if (/^mac ?OS|^\/Users\//i.test(text)) return 'macos'
  return /^ubuntu|^\/(?!bin\/)/i.test(text) ? 'linux' : undefined
}

function architectureOf(setUp: readonly string[], actions: readonly LoggedStep[]): LogFacts['architecture'] {
  const image = imageGroup(setUp).join(' ')
  if (image !== '') return /\barm(?:64)?\b/i.test(image) ? 'arm64' : 'x64'
  const cached = actions.map((step) => first(step.output, /^Found in cache @ .*[\\/](x64|arm64)$/)).find(Boolean)
  return cached === 'x64' || cached === 'arm64' ? cached : undefined
}

function checkoutIn(step: LoggedStep, index: number): LoggedCheckout[] {
  if (step.kind !== 'uses' || !step.output.some((line) => line.startsWith('Syncing repository: '))) return []
  const lines = step.output.map(withoutColour)
  const asked = lines.findLastIndex((line) => /^(?:##)?\[command\].* log -1 --format=['"]?%H/.test(line))
  const sha =
    asked < 0
      ? first(lines, /^commit ([0-9a-f]{40,64})\b/)
      : first(lines.slice(asked + 1, asked + 5), /^'?([0-9a-f]{40}|[0-9a-f]{64})'?\s*$/)
  if (sha === undefined) return []

  const pullRequest = first(lines, /^(?:##)?\[command\].*refs\/remotes\/pull\/(\d{1,10})\/(?:merge|head)/)
  const local = first(lines, /^(?:##)?\[command\].* checkout .*\b(refs\/(?:tags|remotes\/origin)\/\S+)\s*$/)
  const subject = first(lines, /^HEAD is now at \w+ Merge ([0-9a-f]{40,64} into [0-9a-f]{40,64})/)
  const [head, base] = subject?.split(' into ') ?? []
  return [
    withoutUndefined({
      step: index,
      repository: first(lines, /^Syncing repository: (\S+)/),
      sha,
      ref: local?.replace('refs/remotes/origin/', 'refs/heads/'),
      pullRequest: pullRequest === undefined ? undefined : Number(pullRequest),
      merge: head && base ? { head, base } : undefined,
    }),
  ]
}

/** Composite actions download actions in mid-job. The first SHA logged wins, so a step cannot forge another. */
function actionShasIn(steps: readonly LoggedStep[]): Variables {
  const shas = new Map<string, string>()
  for (const { output } of steps) {
    output.forEach((line, at) => {
      const action = /^(?:Download action repository|##\[group\]Download immutable action package) '([^']+)'/.exec(line)
      if (!action?.[1] || shas.has(action[1])) return
      const sha = first(output.slice(at, line.startsWith('#') ? at + 5 : at + 1), /SHA: ?([0-9a-f]{40,64})\b/)
      if (sha !== undefined) shas.set(action[1], sha)
    })
  }
  return Object.fromEntries(shas)
}

function calledWorkflowIn(setUp: readonly string[], inputs: Variables): LogFacts['calledWorkflow'] {
  const path = first(setUp, /^Uses: (\S+)/)
  const sha = first(setUp, /^Uses: \S+(?: \(|@)([0-9a-f]{40,64})\)?\s*$/)
  return path === undefined ? undefined : withoutUndefined({ path, sha, inputs })
}

function group(lines: readonly string[], title: string): readonly string[] {
  const start = lines.indexOf(`##[group]${title}`)
  return start < 0 ? [] : lines.slice(start + 1, Math.max(start, lines.indexOf('##[endgroup]', start)))
}

function first(lines: readonly string[], pattern: RegExp): string | undefined {
  return pattern.exec(lines.find((line) => pattern.test(line)) ?? '')?.[1]
}

function withoutUndefined<T extends object>(value: T): T {
  return Object.fromEntries(Object.entries(value).filter(([, field]) => field !== undefined)) as T
}
