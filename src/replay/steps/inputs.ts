import type { Variables } from '../../model/json.js'
import type { UsesStep } from '../../model/workflow.js'
import { evaluateMap } from '../../workflow/expressions.js'
import { evaluate, type StepRun } from './step-run.js'

/** A step's `with`, evaluated. Names are not case-sensitive, and are kept in lower case. */
export class Inputs {
  readonly #values: Map<string, string>

  constructor(values: Variables) {
    this.#values = new Map(Object.entries(values).map(([name, value]) => [name.toLowerCase(), value]))
  }

  static async of(run: StepRun, step: UsesStep): Promise<Inputs> {
    return new Inputs(await evaluate(run, (scope) => evaluateMap(step.with, scope)))
  }

  has(name: string): boolean {
    return this.#values.has(name.toLowerCase())
  }

  /** Returns the input as an action would read it: trimmed, and empty when it is not given. */
  text(name: string): string {
    return this.#values.get(name)?.trim() ?? ''
  }

  flag(name: string, fallback = false): boolean {
    return this.text(name) === '' ? fallback : this.text(name).toLowerCase() === 'true'
  }

  lines(name: string): string[] {
    return this.text(name)
      .split('\n')
      .map((line) => line.trim())
      .filter(Boolean)
  }

  with(values: Variables): Inputs {
    return new Inputs({ ...this.all(), ...values })
  }

  all(): Variables {
    return Object.fromEntries(this.#values)
  }
}
