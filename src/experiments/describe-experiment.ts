import { shortSha } from '../model/names.js'
import { count } from '../text/count.js'
import type { Purpose, RunExperiment } from './experiment.js'

const REASONS: Record<Purpose, string> = {
  reproduce: 'as CI ran it',
  repeat: 'once more',
  narrow: 'with only what failed',
  base: 'as the base of the change',
  head: "as the pull request's head",
  previous: 'as the commit of the previous run',
  'last-green': 'as the last commit that passed',
  parent: 'as the commit before',
  bisect: 'to find the first commit that fails',
  revert: 'with part of the change reverted',
  confirm: 'to confirm the result',
  factor: 'in another environment',
  'as-of': 'with earlier packages',
}

/** Completes the progress line "Replaying ...". */
export function describeExperiment({ purpose, tree, variation }: RunExperiment): string {
  if (typeof tree !== 'string') return `with ${count(tree.reverted.length, 'hunk')} reverted`
  return `${shortSha(tree)} ${variation ? `with ${variation.label}` : REASONS[purpose]}`
}
