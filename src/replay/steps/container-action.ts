import { randomUUID } from 'node:crypto'
import { posix } from 'node:path'
import type { Variables } from '../../model/json.js'
import type { ActionDefinition } from '../../model/workflow.js'
import { shellWords } from '../../shell/words.js'
import { evaluateMap, interpolate } from '../../workflow/expressions.js'
import { entryOf } from '../../workflow/values.js'
import type { Folders } from '../job.js'
import type { Process } from './process.js'
import { evaluate, type StepRun } from './step-run.js'

type ContainerAction = Extract<ActionDefinition['runs'], { using: 'docker' }>

/** One use of an action. */
export interface ActionCall {
  readonly folder: string
  readonly inputs: Variables
  /** The inputs as variables. */
  readonly env: Variables
  /** The script or entry point to run first, if its condition holds. */
  readonly pre?: string
}

const PUBLISHED = 'docker://'
const WORKSPACE = '/github/workspace'
const SOCKET = '/var/run/docker.sock'

/** The commands that build a container action's image and run it, with the runner's mounts, on the private daemon. */
export async function containerStages(
  run: StepRun,
  action: ContainerAction,
  { folder, inputs, env, pre }: ActionCall,
): Promise<Process[]> {
  const { folders, sandbox } = run.job
  const within = { ...run, frame: { ...run.frame, inputs } }
  const args = await evaluate(within, (scope) => action.args?.map((each) => interpolate(each, scope)))
  const defaults = await evaluate(within, (scope) => evaluateMap(action.env ?? {}, scope))
  const isPublished = action.image.startsWith(PUBLISHED)
  const image = isPublished ? action.image.slice(PUBLISHED.length) : `action:${randomUUID()}`
  const dockerfile = posix.join(folder, action.image)
  const mounts = mountsOf(folders)

  const start = (entrypoint: string | undefined): Process => ({
    env,
    argv: (all) => {
      // The sandbox's own variables describe its file system, and not the image's.
      const own = Object.entries(all).filter(([name, value]) => name !== 'PATH' && sandbox.env[name] !== value)
      const variables = Object.entries({ ...defaults, ...Object.fromEntries(own), HOME: '/github/home' })
      return [
        ...['docker', 'run', '--rm', '--workdir', WORKSPACE],
        ...variables.flatMap(([name, value]) => ['--env', `${name}=${inContainer(value, mounts)}`]),
        ...mounts.flatMap(([source, target]) => ['--volume', `${source}:${target}`]),
        ...(entrypoint ? ['--entrypoint', entrypoint] : []),
        ...['--', image, ...(args ?? shellWords(entryOf(inputs, 'args') ?? ''))],
      ]
    },
  })
  const preparation = isPublished
    ? ['sh', '-c', 'docker image inspect -- "$0" >/dev/null 2>&1 || docker pull -- "$0"', image]
    : ['docker', 'build', '--tag', image, '--file', dockerfile, posix.dirname(dockerfile)]
  return [
    { argv: preparation },
    ...(pre === undefined ? [] : [start(pre)]),
    start(action.entrypoint ?? entryOf(inputs, 'entrypoint')),
  ]
}

/** Each folder of the sandbox with its path in the container. One that lies within another comes first. */
function mountsOf({ workspace, temp }: Folders): [string, string][] {
  return [
    [workspace, WORKSPACE],
    [`${temp}/_github_home`, '/github/home'],
    [`${temp}/_github_workflow`, '/github/workflow'],
    [`${temp}/_runner_file_commands`, '/github/file_commands'],
    [temp, '/github/runner_temp'],
    [SOCKET, SOCKET],
  ]
}

function inContainer(value: string, mounts: readonly [string, string][]): string {
  const mount = mounts.find(([source]) => `${value}/`.startsWith(`${source}/`))
  return mount ? mount[1] + value.slice(mount[0].length) : value
}
