import { posix } from 'node:path'
import { SCRIPT_HEAD } from '../model/inspection.js'
import type { JobPlan, PlannedStep } from '../model/plan.js'
import type { StepRecord } from '../model/replay.js'
import type { Sanitizer } from '../model/safe.js'
import { standaloneScript } from '../narrow/narrow-commands.js'
import { exportsOf } from '../narrow/shell-text.js'
import { quote } from '../shell/quote.js'
import type { ReproducedFailure } from './effects.js'

/** A job, split into what a script can do and what has to be there before it. */
export interface Recipe {
  /** The run steps that ran, up to the one that failed. Those of the repository's own composite actions are among them. */
  readonly steps: readonly StepRecord[]
  /** Set when the last step runs only the failing test. */
  readonly isNarrowed: boolean
  /** The job with its other actions alone, and a place for the script where the failing step was. */
  readonly setUp: JobPlan
  readonly actions: readonly string[]
}

const MARK = '==> '
/** The script makes these itself. */
const OWN_VARIABLES = /^(?:GITHUB_(?:WORKSPACE|ACTIONS)|RUNNER_TEMP)$/

const RUNNER = `export CI=true GITHUB_ACTIONS=true GITHUB_WORKSPACE="$PWD" RUNNER_TEMP="$(mktemp -d)"
export GITHUB_ENV="$RUNNER_TEMP/env" GITHUB_PATH="$RUNNER_TEMP/path"
export GITHUB_OUTPUT="$RUNNER_TEMP/output" GITHUB_STEP_SUMMARY="$RUNNER_TEMP/summary"
trap 'rm -rf "$RUNNER_TEMP"' EXIT

# Starts a step with what the one before it wrote to GITHUB_ENV and GITHUB_PATH.
step() {
  local line value more
  touch "$GITHUB_ENV" "$GITHUB_PATH"
  while IFS= read -r line; do
    case \${line%%=*} in
      '') ;;
      *'<<'*)
        value=
        while IFS= read -r more && [ "$more" != "\${line#*<<}" ]; do value+=$more$'\\n'; done
        export "\${line%%<<*}=\${value%$'\\n'}"
        ;;
      *) export "$line" ;;
    esac
  done <"$GITHUB_ENV"
  while IFS= read -r line; do PATH=$line:$PATH; done <"$GITHUB_PATH"
  : >"$GITHUB_ENV" >"$GITHUB_PATH"
  printf '\\n${MARK}%s\\n' "$1"
}`

export function recipeOf({ plan, replay, ordinal, step: failing, narrow, prefersNarrow }: ReproducedFailure): Recipe {
  const isScripted = ({ step, failed }: PlannedStep): boolean =>
    failed || step.kind === 'run' || (step.kind === 'uses' && step.action.kind === 'local' && isComposite(step.index))
  const recordOf = (index: number): StepRecord | undefined => replay.steps.find((record) => record.index === index)
  const isComposite = (index: number): boolean => recordOf(index)?.children !== undefined

  const ran = plan.steps.filter(isScripted).flatMap(({ step }) => runSteps(recordOf(step.index)))
  const actions = plan.steps.filter((each) => !isScripted(each) && recordOf(each.step.index)?.outcome === 'success')
  const place = plan.steps
    .filter(({ failedOrdinal }) => failedOrdinal === ordinal)
    .map((each) => ({ ...each, step: { ...each.step, env: {} } }))
  const steps = ran.slice(0, ran.indexOf(failing) + 1)
  const isNarrowed = narrow !== undefined && prefersNarrow === true && steps.length > 0
  return {
    steps: isNarrowed
      ? steps.with(-1, { ...failing, script: standaloneScript(narrow), workingDirectory: '.', shell: ['bash', '-e'] })
      : steps,
    isNarrowed,
    setUp: {
      ...plan,
      steps: [...actions.map((each) => ({ ...each, step: { ...each.step, if: undefined } })), ...place],
    },
    actions: actions.flatMap(({ step }) => (step.kind === 'uses' ? step.uses : [])),
  }
}

export function runSteps(record: StepRecord | undefined): StepRecord[] {
  if (record?.children) return record.children.flatMap(runSteps)
  return record?.shell && (record.outcome === 'success' || record.outcome === 'failure') ? [record] : []
}

export function reproduceScript(
  { steps }: Recipe,
  { commit, replay, plan }: ReproducedFailure,
  sanitizer: Sanitizer,
): string {
  const places = [
    [replay.workspace, 'GITHUB_WORKSPACE'],
    [posix.join(replay.workspace, '../../_temp'), 'RUNNER_TEMP'],
  ] as const
  const portable = (text: string, spell: (name: string) => string): string =>
    places.reduce((result, [path, name]) => result.split(path).join(spell(name)), text)
  const word = (value: string): string =>
    places.some(([path]) => value.includes(path))
      ? `"${portable(value.replace(/["$\\`]/g, '\\$&'), (name) => `\${${name}}`)}"`
      : quote(value)

  const blocks = steps.map((step, index) => {
    const { variables = {}, workingDirectory = '.', script = '', shell = [] } = step
    const declared = Object.entries(variables).filter(([name]) => !OWN_VARIABLES.test(name))
    const lines = [
      '(',
      ...(workingDirectory === '.' ? [] : [`cd -- ${quote(workingDirectory)}`]),
      ...exportsOf(Object.fromEntries(declared), sanitizer, word),
      ...body(
        portable(script.trimEnd(), (name) => `\${${name}}`),
        shell,
      ),
      ')',
    ]
    const mayFail = step.outcome === 'failure' && index < steps.length - 1
    const block = mayFail ? ['set +e', '(', 'set -e', ...lines.slice(1), 'set -e'] : lines
    return [`step ${quote(titleOf(step, index))}`, ...block].join('\n')
  })
  const isNested = plan.steps.some(
    ({ step, treatment }) =>
      treatment.kind === 'stand-in' && treatment.standIn === 'checkout' && step.kind === 'uses' && step.with.path,
  )
  const place = isNested
    ? `a folder that holds the job's checkouts, each at its \`path\`, with ${commit} for its own`
    : `the root of a checkout of ${commit}`
  const usage = `#\n# Run it from ${place}.\nset -e`
  return `${[SCRIPT_HEAD + usage, RUNNER, ...blocks].join('\n\n')}\n`
}

/** What the last step printed, if the script got that far. */
export function outputOfLastStep({ steps }: Recipe, output: readonly string[]): readonly string[] | undefined {
  const start = output.lastIndexOf(steps.map((step, index) => MARK + titleOf(step, index)).at(-1) ?? MARK)
  return start < 0 ? undefined : output.slice(start + 1)
}

function titleOf({ name }: StepRecord, index: number): string {
  return `${index + 1}. ${name.replace(/\s+/g, ' ')}`.trim()
}

function body(script: string, shell: readonly string[]): string[] {
  if (/^(?:ba)?sh$/.test(shell[0] ?? '') && shell.includes('-e')) {
    return [...(shell.includes('pipefail') ? ['set -o pipefail'] : []), script]
  }
  let end = 'END_OF_STEP'
  while (script.includes(end)) end += '_'
  const file = '"$RUNNER_TEMP/step"'
  const command = shell.map((part) => (part === '{0}' ? file : quote(part)))
  return [`cat >${file} <<'${end}'`, script, end, command.join(' ')]
}
