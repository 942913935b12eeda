import type { StoredRun } from '../../__tests__/support/github/stand-in.js'
import type { Stage } from '../harness/stage.js'
import type { CauseHistory } from './answer.js'
import type { Tool } from './tools.js'

/** How many idle commits come before and after the one that matters. */
export type Place = readonly [before: number, after: number]

/** Commits a project that passes. With `outerWeight`, the failing step downloads that part each time. */
function setUp(stage: Stage, tool: Tool, outerWeight?: () => number): string {
  const outer = `outer.${tool.extension}`
  const url = outerWeight && stage.outside.serve(outer, () => tool.part('outer', outerWeight()))
  const steps = [
    ...(tool.downloads ? [stage.download(tool.downloads())] : []),
    { name: 'Check', run: url ? `curl -fsSO ${url}\n${tool.command}` : tool.command },
  ]
  const parts = ['left', 'right', 'outer'].map((name) => [`${name}.${tool.extension}`, tool.part(name, 0)])
  return stage.project.setUp(steps, { ...tool.check, ...Object.fromEntries(parts) })
}

function weigh({ project }: Stage, tool: Tool, part: 'left' | 'right', weight: number): string {
  return project.git.commit({ [`${part}.${tool.extension}`]: tool.part(part, weight) }, `Load the ${part} side`)
}

function plantCulprit(stage: Stage, tool: Tool, [before, after]: Place): string {
  stage.idle(before)
  const culprit = weigh(stage, tool, 'left', 2)
  stage.idle(after)
  return culprit
}

/** A history that starts with a green run on main. */
function afterGreen(name: string, tool: Tool, play: CauseHistory['play']): CauseHistory {
  return {
    name: `${name} (${tool.name})`,
    async play(stage) {
      setUp(stage, tool)
      await stage.pushGreen()
      return play(stage)
    },
  }
}

const among = ([before, after]: Place): string => `commit ${before + 1} of ${before + 1 + after}`

export const push = (tool: Tool, place: Place): CauseHistory =>
  afterGreen(`a push breaks it in ${among(place)}`, tool, async (stage) => {
    const commit = plantCulprit(stage, tool, place)
    return { run: await stage.project.push(), answer: { kind: 'this-change', commit } }
  })

export const pushPastBrokenCommits = (tool: Tool): CauseHistory =>
  afterGreen('a push has commits that fail otherwise', tool, async (stage) => {
    stage.idle(2)
    stage.project.git.commit({ [`left.${tool.extension}`]: tool.garbled })
    stage.idle(1)
    weigh(stage, tool, 'left', 0)
    const commit = plantCulprit(stage, tool, [0, 1])
    return { run: await stage.project.push(), answer: { kind: 'this-change', commit } }
  })

export const pushOfMerge = (tool: Tool, place: Place): CauseHistory =>
  afterGreen(`a push merges a branch that breaks it in ${among(place)}`, tool, async (stage) => {
    const { git } = stage.project
    git.branch('feature')
    const commit = plantCulprit(stage, tool, place)
    git.checkout('main')
    weigh(stage, tool, 'right', 0)
    git.merge('feature')
    return { run: await stage.project.push(), answer: { kind: 'this-change', commit } }
  })

export const pushWithExpiredLog = (tool: Tool, place: Place): CauseHistory =>
  afterGreen('a push breaks it, and its log has expired', tool, async (stage) => {
    const commit = plantCulprit(stage, tool, place)
    const run = await stage.project.push()
    run.jobs[0].logExpired = true
    return { run, answer: { kind: 'this-change', commit, verdicts: ['failed-again'] } }
  })

export const pushOntoRed = (tool: Tool, place: Place): CauseHistory =>
  afterGreen(`the push before broke it in ${among(place)}`, tool, async (stage) => {
    const commit = plantCulprit(stage, tool, place)
    await stage.project.push()
    stage.idle(2)
    return { run: await stage.project.push(), answer: { kind: 'already-broken', commit } }
  })

export const pullRequest = (tool: Tool, place: Place): CauseHistory =>
  afterGreen(`a pull request breaks it in ${among(place)}`, tool, async (stage) => {
    const { git } = stage.project
    git.branch('feature')
    const commit = plantCulprit(stage, tool, place)
    git.checkout('main')
    weigh(stage, tool, 'right', 0)
    return { run: await stage.project.pullRequest('feature'), answer: { kind: 'this-change', commit } }
  })

export const pullRequestOntoRed = (tool: Tool, place: Place): CauseHistory =>
  afterGreen(`a pull request's base broke it in ${among(place)}`, tool, async (stage) => {
    const { git } = stage.project
    git.branch('feature')
    weigh(stage, tool, 'right', 0)
    git.checkout('main')
    const commit = plantCulprit(stage, tool, place)
    const run = await stage.project.pullRequest('feature', { fork: 'stranger/shop' })
    return { run, answer: { kind: 'already-broken', commit } }
  })

export const mergeOnly = (tool: Tool): CauseHistory =>
  afterGreen('a pull request and its base each pass alone', tool, async (stage) => {
    const { git } = stage.project
    git.branch('feature')
    weigh(stage, tool, 'left', 1)
    git.checkout('main')
    weigh(stage, tool, 'right', 1)
    return { run: await stage.project.pullRequest('feature'), answer: { kind: 'merge-only' } }
  })

export type Occasion = 'push' | 'pull request' | 'scheduled run'

/** A run whose own change, if it has one, is harmless. */
export async function innocentRun(stage: Stage, occasion: Occasion, options = {}): Promise<StoredRun> {
  const { project } = stage
  if (occasion === 'scheduled run') return project.schedule(options)
  stage.idle(2)
  return occasion === 'push' ? project.push(options) : (await stage.propose(() => stage.idle(2), options)).run
}

export const drift = (tool: Tool, occasion: Occasion): CauseHistory => ({
  name: `a download changes before a ${occasion} (${tool.name})`,
  async play(stage) {
    let weight = 0
    setUp(stage, tool, () => weight)
    await stage.pushGreen()
    weight = 2
    return { run: await innocentRun(stage, occasion), answer: { kind: 'drift', vaguely: ['already-broken'] } }
  },
})

/** One run is green and the next is red. After that, each replay of whichever commit fails by chance. */
export const flake = (tool: Tool, occasion: Occasion, failureRate: number): CauseHistory => ({
  name: `a download that is bad at a rate of ${failureRate} hits a ${occasion} (${tool.name})`,
  async play(stage) {
    const firstWeights = [0, 2]
    setUp(stage, tool, () => firstWeights.shift() ?? (Math.random() < failureRate ? 2 : 0))
    await stage.pushGreen()
    return { run: await innocentRun(stage, occasion), answer: { kind: 'flaky' } }
  },
})

export const flakeOnGitHub = (tool: Tool): CauseHistory => ({
  name: `another attempt of the run passed (${tool.name})`,
  async play(stage) {
    const { project } = stage
    let weight = 0
    setUp(stage, tool, () => weight)
    const passing = await project.job()
    const run = project.github.addRun({ repository: project.env.GITHUB_REPOSITORY, jobs: [passing] })
    weight = 2
    project.github.addAttempt(run, { jobs: [await project.job()] })
    weight = 0
    return { run, answer: { kind: 'flaky' } }
  },
})
