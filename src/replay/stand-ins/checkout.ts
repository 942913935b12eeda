import { posix } from 'node:path'
import { isOwnCode } from '../../model/egress.js'
import type { Variables } from '../../model/json.js'
import { fullName, isSameRepository } from '../../model/names.js'
import { MAX_SUBMODULES, type Commit, type Submodule } from '../../model/source.js'
import { safeJoin } from '../../text/paths.js'
import { guestProgram } from '../guest.js'
import { fetchOrFailStep, StepError } from '../step-error.js'
import type { Inputs } from '../steps/inputs.js'
import { runOwnProgram, unpackArchive } from '../steps/own-program.js'
import type { Ending, StepRun } from '../steps/step-run.js'
import { checkoutTarget, type CheckoutTarget } from './checkout-target.js'
import { originOptions } from './origin.js'

/** The exit code with which checkout.sh reports that the sandbox has no git. */
const NO_GIT = 90
/** These are always set, so that checkout.sh does not read the job's own variables of the same names. */
const NO_OPTIONS = { CLEAN: '', SPARSE: '', CONE: '', SUPERPROJECT: '', MOVE_FROM: '', ORIGIN_HEAD: '', PULL_REFS: '' }

/** Replaces actions/checkout. The host only fetches the commit, and git writes the files inside the sandbox. */
export async function checkOut(run: StepRun, inputs: Inputs): Promise<Ending> {
  const { folders, request, state } = run.job
  const path = posix.relative(folders.workspace, posix.resolve(folders.workspace, inputs.text('path')))
  const folder = safeJoin(folders.workspace, path)
  if (folder === undefined) {
    throw new StepError(`Repository path '${inputs.text('path')}' is not under '${folders.workspace}'`)
  }

  const target = await checkoutTarget(run, inputs)
  const { commit, ref } = target
  const isOwn = isSameRepository(commit.repository, request.run.repository)
  // Trust was decided from the job's own steps, which do not show what a composite action checks out.
  const isUnvetted = isOwnCode(request.trust) && run.frame.depth > 0 && commit.sha !== request.commit.sha
  if (isUnvetted && !(isOwn && (await fetchOrFailStep('The commit', run.job.effects.sources.isOnOwnRef(commit))))) {
    throw new StepError(
      "A composite action checks out code that is not the repository's own, in a replay that trusts the job.",
      'unsupported',
    )
  }
  const { movesFrom } = run.frame
  const usedGit = await write(run, target, folder, {
    CLEAN: String(inputs.flag('clean', true)),
    SPARSE: inputs.lines('sparse-checkout').join('\n'),
    CONE: String(inputs.flag('sparse-checkout-cone-mode', true)),
    MOVE_FROM: movesFrom ?? '',
    ...(isOwn && run.job.sandbox.servesGitFetches && originOptions(request)),
  })
  if (isOwn || path === '') {
    const isOnly = movesFrom !== undefined || state.checkedOutSha === undefined
    const canMove = isOnly && isOwn && usedGit && run.frame.depth === 0
    state.movableCheckout = canMove ? { step: run.job.request.plan.steps.indexOf(run.planned), commit } : undefined
  }
  if (path === '' || movesFrom !== undefined || (isOwn && state.checkedOutSha === undefined)) {
    state.checkedOutSha = commit.sha
    state.checkoutFolder = folder
    await applyPatch(run, folder)
  }

  const submodules = inputs.text('submodules').toLowerCase()
  if (usedGit && movesFrom === undefined && ['true', 'recursive'].includes(submodules)) {
    await checkOutSubmodules(run, target, folder, submodules === 'recursive')
  }
  if (inputs.flag('lfs')) {
    state.obstacles.push({ kind: 'unsupported', detail: 'Files in Git LFS were checked out as pointers.' })
  }
  const output = [`Checked out ${fullName(commit.repository)} at ${commit.sha}.`]
  return { outcome: 'success', outputs: { ref, commit: commit.sha }, output }
}

/** Writes the commit's files. Returns false if the sandbox has no git and an archive was used, as on a runner. */
async function write(run: StepRun, target: CheckoutTarget, folder: string, options: Variables): Promise<boolean> {
  const { sandbox, effects, request } = run.job
  const { commit, ref, history } = target
  const exitCode = await runOwnProgram(run, {
    argv: [...guestProgram(sandbox, 'checkout.sh'), folder],
    env: {
      SOURCE: posix.join(sandbox.paths.sources, commit.gitDir),
      URL: `${request.serverUrl}/${fullName(commit.repository)}`,
      SHA: commit.sha,
      REF: ref,
      DEPTH: String(history.depth),
      TAGS: String(history.tags),
      ...NO_OPTIONS,
      ...options,
    },
    failure: `${fullName(commit.repository)} could not be checked out`,
    expected: NO_GIT,
  })
  if (exitCode === 0) return true

  const archive = await fetchOrFailStep(`An archive of ${fullName(commit.repository)}`, effects.sources.archive(commit))
  await unpackArchive(run, archive, folder)
  return false
}

const COMMIT_PATCH = `cd "$0"
git apply --index --whitespace=nowarn "$1"
git -c user.name=refail -c user.email=refail@localhost commit --quiet --amend --no-edit --no-verify --allow-empty`

async function applyPatch(run: StepRun, folder: string): Promise<void> {
  const { patch, sandbox, folders, state } = run.job
  if (patch === undefined) return
  const path = posix.join(folders.temp, 'fix.patch')
  await sandbox.writeFiles([{ path, content: patch }])
  // The patch is committed, as its reader would commit it. Otherwise a check for uncommitted changes would fail on it.
  const argv = ['/bin/sh', '-ec', COMMIT_PATCH, folder, path]
  await runOwnProgram(run, { argv, failure: 'The patch could not be applied' })
  state.patched = true
}

async function checkOutSubmodules(run: StepRun, top: CheckoutTarget, root: string, recursive: boolean): Promise<void> {
  const { sources } = run.job.effects
  const history = { depth: top.history.depth, tags: false }
  const queue: { commit: Commit; folder: string }[] = [{ commit: top.commit, folder: root }]

  for (const parent of recursive ? queue : queue.slice()) {
    for (const submodule of await fetchOrFailStep('The list of submodules', sources.submodules(parent.commit))) {
      if (queue.length > MAX_SUBMODULES) {
        throw new StepError(`A replay checks out at most ${MAX_SUBMODULES} submodules.`, 'unsupported')
      }
      const { repository, sha, path } = submodule
      if (!repository) {
        await cloneFromElsewhere(run, parent.folder, submodule)
        continue
      }
      const commit = await fetchOrFailStep(
        `The submodule ${path}`,
        sources.fetch({ repository, revision: sha, ...history }),
      )
      const folder = posix.join(parent.folder, path)
      await write(run, { commit, ref: '', history }, folder, { SUPERPROJECT: parent.folder })
      queue.push({ commit, folder })
    }
  }
}

/** Clones a submodule that is not on GitHub. The host fetches only from GitHub, so git does it through the proxy. */
async function cloneFromElsewhere(run: StepRun, superproject: string, { path }: Submodule): Promise<void> {
  const argv = ['git', '-C', superproject, 'submodule', 'update', '--init', '--recursive', '--', path]
  await runOwnProgram(run, { argv, failure: `The submodule ${path} could not be cloned` })
}
