import type { History, Stage } from './stage.js'
import type { Tool } from './tools.js'

/** How many idle commits come before and after the one that matters. */
export type Place = readonly [before: number, after: number]

function plantCulprit(stage: Stage, tool: Tool, [before, after]: Place): string {
  stage.idle(before)
  const culprit = stage.weigh(tool, 'left', 2)
  stage.idle(after)
  return culprit
}

/** A history that starts with a green run on main. */
function afterGreen(name: string, tool: Tool, play: History['play']): History {
  return {
    name: `${name} (${tool.name})`,
    async play(stage) {
      stage.setUp(tool)
      await stage.pushGreen()
      return play(stage)
    },
  }
}

const among = ([before, after]: Place): string => `commit ${before + 1} of ${before + 1 + after}`

export const push = (tool: Tool, place: Place): History =>
  afterGreen(`a push breaks it in ${among(place)}`, tool, async (stage) => {
    const commit = plantCulprit(stage, tool, place)
    return { run: await stage.project.push(), answer: { kind: 'this-change', commit } }
  })

export const pushPastBrokenCommits = (tool: Tool): History =>
  afterGreen('a push has commits that fail otherwise', tool, async (stage) => {
    stage.idle(2)
    stage.project.git.commit({ [`left.${tool.extension}`]: tool.garbled })
    stage.idle(1)
    stage.weigh(tool, 'left', 0)
    const commit = plantCulprit(stage, tool, [0, 1])
    return { run: await stage.project.push(), answer: { kind: 'this-change', commit } }
  })

export const pushOfMerge = (tool: Tool, place: Place): History =>
  afterGreen(`a push merges a branch that breaks it in ${among(place)}`, tool, async (stage) => {
    const { git } = stage.project
    git.branch('feature')
    const commit = plantCulprit(stage, tool, place)
    git.checkout('main')
    stage.weigh(tool, 'right', 0)
    git.merge('feature')
    return { run: await stage.project.push(), answer: { kind: 'this-change', commit } }
  })

export const pushWithExpiredLog = (tool: Tool, place: Place): History =>
  afterGreen('a push breaks it, and its log has expired', tool, async (stage) => {
    const commit = plantCulprit(stage, tool, place)
    const run = await stage.project.push()
    run.jobs[0].logExpired = true
    return { run, answer: { kind: 'this-change', commit } }
  })

export const pushOntoRed = (tool: Tool, place: Place): History =>
  afterGreen(`the push before broke it in ${among(place)}`, tool, async (stage) => {
    const commit = plantCulprit(stage, tool, place)
    await stage.project.push()
    stage.idle(2)
    return { run: await stage.project.push(), answer: { kind: 'already-broken', commit } }
  })

export const pullRequest = (tool: Tool, place: Place): History =>
  afterGreen(`a pull request breaks it in ${among(place)}`, tool, async (stage) => {
    const { git } = stage.project
    git.branch('feature')
    const commit = plantCulprit(stage, tool, place)
    git.checkout('main')
    stage.weigh(tool, 'right', 0)
    return { run: await stage.project.pullRequest('feature'), answer: { kind: 'this-change', commit } }
  })

export const pullRequestOntoRed = (tool: Tool, place: Place): History =>
  afterGreen(`a pull request's base broke it in ${among(place)}`, tool, async (stage) => {
    const { git } = stage.project
    git.branch('feature')
    stage.weigh(tool, 'right', 0)
    git.checkout('main')
    const commit = plantCulprit(stage, tool, place)
    const run = await stage.project.pullRequest('feature', { fork: 'stranger/shop' })
    return { run, answer: { kind: 'already-broken', commit } }
  })

export const mergeOnly = (tool: Tool): History =>
  afterGreen('a pull request and its base each pass alone', tool, async (stage) => {
    const { git } = stage.project
    git.branch('feature')
    stage.weigh(tool, 'left', 1)
    git.checkout('main')
    stage.weigh(tool, 'right', 1)
    return { run: await stage.project.pullRequest('feature'), answer: { kind: 'merge-only' } }
  })

type Occasion = 'push' | 'pull request' | 'scheduled run'

/** A run whose own change, if it has one, is harmless. */
export async function innocentRun(stage: Stage, occasion: Occasion): ReturnType<Stage['project']['push']> {
  const { project } = stage
  if (occasion === 'scheduled run') return project.push({ run: { event: 'schedule' } })
  stage.idle(2)
  if (occasion === 'push') return project.push()
  project.git.branch('feature')
  stage.idle(2)
  project.git.checkout('main')
  return project.pullRequest('feature')
}

export const drift = (tool: Tool, occasion: Occasion): History => ({
  name: `a download changes before a ${occasion} (${tool.name})`,
  async play(stage) {
    let weight = 0
    stage.setUp(tool, () => weight)
    await stage.pushGreen()
    weight = 2
    return { run: await innocentRun(stage, occasion), answer: { kind: 'drift' } }
  },
})

/** The replays, of whichever commit, fail (F) and pass (P) by `schedule`, which repeats. */
export const flake = (tool: Tool, occasion: Occasion, schedule: string): History => ({
  name: `a flake on the schedule ${schedule} hits a ${occasion} (${tool.name})`,
  async play(stage) {
    let requests = 0
    const script = `PF${schedule.repeat(50)}`
    stage.setUp(tool, () => (script[requests++] === 'F' ? 2 : 0))
    await stage.pushGreen()
    return { run: await innocentRun(stage, occasion), answer: { kind: 'flaky' } }
  },
})

export const flakeOnGitHub = (tool: Tool): History => ({
  name: `another attempt of the run passed (${tool.name})`,
  async play(stage) {
    const { project } = stage
    let weight = 0
    stage.setUp(tool, () => weight)
    const passing = await project.job()
    const run = project.github.addRun({ repository: project.env.GITHUB_REPOSITORY, jobs: [passing] })
    weight = 2
    project.github.addAttempt(run, { jobs: [await project.job()] })
    weight = 0
    return { run, answer: { kind: 'flaky' } }
  },
})

export const platformFault = (name: string, run: string, output: string): History => ({
  name,
  async play({ project }) {
    project.setUp([{ run, recorded: { output, exitCode: 1 } }])
    return { run: await project.push(), answer: { kind: 'infrastructure' } }
  },
})
