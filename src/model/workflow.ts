import type { Repository } from './names.js'

/** Text that may hold `${{ }}` expressions. */
export type Template = string

/** A mapping of templates, or one expression that yields a mapping. */
export type TemplateMap = Readonly<Record<string, Template>> | Template

/** A context's name in lower case, then the keys read from it as written, up to the first computed key. */
export type ContextPath = readonly [string, ...string[]]

/** A context value that an expression reads, or a function that it calls. */
export type ExpressionReference = {
  /** The YAML key that holds the expression, such as `if`, `env`, `run`, `working-directory` or `with.ref`. */
  readonly field: string
  /** In `env`, the variable that the expression sets. */
  readonly variable?: string
} & (
  | { readonly kind: 'context'; readonly path: ContextPath }
  /** `name` is in lower case. */
  | { readonly kind: 'function'; readonly name: string }
)

export type ActionReference =
  | { readonly kind: 'remote'; readonly repository: Repository; readonly path: string; readonly ref: string }
  /** `path` is in the workspace or, with `besideDefinition` (`$/path`), in the repository of the file that names it. */
  | { readonly kind: 'local'; readonly path: string; readonly besideDefinition?: boolean }
  | { readonly kind: 'docker'; readonly image: string }

interface StepBase {
  /** The step's place among its job's or composite action's steps, from 0. */
  readonly index: number
  readonly line: number
  readonly id?: string
  readonly name?: Template
  readonly if?: string
  readonly env: TemplateMap
  readonly continueOnError?: Template
  readonly timeoutMinutes?: Template
}

export interface RunStep extends StepBase {
  readonly kind: 'run'
  readonly script: Template
  /** The file's line on which the script's first line stands. */
  readonly scriptLine: number
  /** The file's line on which the script ends. */
  readonly scriptEndLine?: number
  readonly shell?: Template
  readonly workingDirectory?: Template
}

export interface UsesStep extends StepBase {
  readonly kind: 'uses'
  /** The `uses` value as written. */
  readonly uses: string
  readonly action: ActionReference
  readonly with: Readonly<Record<string, Template>>
}

/** A step of a kind that refail cannot run, such as `wait` or `parallel`. */
export interface UnsupportedStep extends StepBase {
  readonly kind: 'unsupported'
  readonly keyword: string
}

export type Step = RunStep | UsesStep | UnsupportedStep

/** An `action.yml`. */
export interface ActionDefinition {
  /** Every declared input, with its default. */
  readonly inputs: Readonly<Record<string, Template | undefined>>
  readonly runs:
    | {
        readonly using: 'node'
        readonly nodeMajor: number
        readonly main: string
        readonly pre?: string
        readonly preIf?: string
      }
    | {
        readonly using: 'composite'
        readonly steps: readonly Step[]
        readonly outputs: Readonly<Record<string, Template>>
      }
    | {
        readonly using: 'docker'
        /** `docker://NAME`, or the path of a Dockerfile within the action. */
        readonly image: string
        readonly entrypoint?: string
        readonly args?: readonly Template[]
        readonly env?: Readonly<Record<string, Template>>
        readonly pre?: string
        readonly preIf?: Template
      }
}
