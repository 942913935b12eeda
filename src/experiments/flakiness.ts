import { shortSha } from '../model/names.js'
import { asOfTrials, commitState, factorTrials, stateOf, type Evidence } from './evidence.js'

/** How one commit was seen both to fail this way and to pass, under the same conditions. */
export function flakiness(evidence: Evidence): string | undefined {
  const { tested, trials, factors, passedInAttempt } = evidence
  const bothWays = (commit: string, conditions = ''): string =>
    `${commit === tested ? 'This commit' : `Commit ${shortSha(commit)}`} both failed this way and passed${conditions}.`

  const mixed = trials.find(({ commit }) => commitState(evidence, commit) === 'mixed')
  if (mixed) return bothWays(mixed.commit)
  const factor = factors.find((candidate) => stateOf(factorTrials(evidence, candidate)) === 'mixed')
  if (factor) return bothWays(tested, ` with ${factor.label}`)
  const asOf = asOfTrials(evidence)
  if (asOf[0] && stateOf(asOf) === 'mixed') return bothWays(asOf[0].commit, ' with packages as of its green run')
  return passedInAttempt === undefined ? undefined : passedOnGitHub(passedInAttempt)
}

export function passedOnGitHub(attempt: number): string {
  return `This job passed on the same commit in attempt ${attempt} of the run.`
}
