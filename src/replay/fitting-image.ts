import { stepsToFailure, type JobPlan } from '../model/plan.js'
import type { ShellCommand } from '../model/shell.js'

interface Family {
  /** The tool's name in `JobPlan.toolVersions`. */
  readonly tool: string
  readonly programs: RegExp
  /** `tag` extracts the image's tag from a version. `otherwise` is the tag when no version is known. */
  readonly tag: RegExp
  readonly otherwise: string
  readonly prefix: string
}

const MAJOR = /^\d{1,3}\b/
const MINOR = /^\d{1,3}\.\d{1,3}\b/

/** Docker Hub's official images. Node.js is last, because jobs in other languages often use it too. */
const FAMILIES: readonly Family[] = [
  { tool: 'rust', programs: /^(?:cargo|rustup)$/, prefix: 'rust:', tag: MINOR, otherwise: '1' },
  { tool: 'go', programs: /^go$/, prefix: 'golang:', tag: MINOR, otherwise: '1' },
  { tool: 'java', programs: /^(?:mvnw?|gradlew)$/, prefix: 'maven:3-eclipse-temurin-', tag: MAJOR, otherwise: '21' },
  { tool: 'ruby', programs: /^bundle$/, prefix: 'ruby:', tag: MINOR, otherwise: '3' },
  { tool: 'python', programs: /^(?:pip3?|pytest|poetry|tox)$/, prefix: 'python:', tag: MINOR, otherwise: '3' },
  { tool: 'node', programs: /^(?:node|npm|npx|yarn|pnpm)$/, prefix: 'node:', tag: MAJOR, otherwise: '24' },
]

/** Suggests an image for the tool that the failing step runs, or else for one that the job set up or ran earlier. */
export function fittingImage({ steps, toolVersions }: Pick<JobPlan, 'steps' | 'toolVersions'>): string | undefined {
  const ran = stepsToFailure({ steps }).map(({ commands }) => commands.map(toolOf))
  const family =
    FAMILIES.find(({ programs }) => ran.at(-1)?.some((program) => programs.test(program))) ??
    FAMILIES.find(({ tool }) => toolVersions[tool] !== undefined) ??
    FAMILIES.find(({ programs }) => ran.flat().some((program) => programs.test(program)))
  return family && family.prefix + (family.tag.exec(toolVersions[family.tool] ?? '')?.[0] ?? family.otherwise)
}

/** `python -m pytest` and `uv run pytest` both count as pytest. */
function toolOf({ program, args: [first, second = ''] }: ShellCommand): string {
  const launches = /^python[\d.]*$/.test(program)
    ? first === '-m'
    : /^(?:uv|pipenv|pdm)$/.test(program) && first === 'run'
  return launches ? second : program
}
