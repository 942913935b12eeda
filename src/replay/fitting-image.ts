import { stepsToFailure, type JobPlan } from '../model/plan.js'

interface Family {
  /** The tool's name in `JobPlan.toolVersions`. */
  readonly tool: string
  readonly commands: RegExp
  /** `tag` extracts the image's tag from a version. `otherwise` is the tag when no version is known. */
  readonly tag: RegExp
  readonly otherwise: string
  readonly prefix: string
}

const MAJOR = /^\d{1,3}\b/
const MINOR = /^\d{1,3}\.\d{1,3}\b/

/** Docker Hub's official images. Node.js is last, because jobs in other languages often use it too. */
const FAMILIES: readonly Family[] = [
  { tool: 'rust', commands: /\b(?:cargo|rustup)\s/, prefix: 'rust:', tag: MINOR, otherwise: '1' },
  { tool: 'go', commands: /\bgo (?:build|test|vet|mod)\b/, prefix: 'golang:', tag: MINOR, otherwise: '1' },
  { tool: 'java', commands: /\b(?:mvnw?|gradlew)\s/, prefix: 'maven:3-eclipse-temurin-', tag: MAJOR, otherwise: '21' },
  { tool: 'ruby', commands: /\bbundle (?:exec|install)\b/, prefix: 'ruby:', tag: MINOR, otherwise: '3' },
  { tool: 'python', commands: /\b(?:pip3?|pytest|poetry|tox)\b/, prefix: 'python:', tag: MINOR, otherwise: '3' },
  { tool: 'node', commands: /\b(?:node|npm|npx|yarn|pnpm)\b/, prefix: 'node:', tag: MAJOR, otherwise: '24' },
]

/** Suggests an image for the tool that the failing step runs, or else for one that the job set up or ran earlier. */
export function fittingImage({ steps, toolVersions }: Pick<JobPlan, 'steps' | 'toolVersions'>): string | undefined {
  const scripts = stepsToFailure({ steps }).map(({ step }) => (step.kind === 'run' ? step.script : ''))
  const family =
    FAMILIES.find(({ commands }) => commands.test(scripts.at(-1) ?? '')) ??
    FAMILIES.find(({ tool }) => toolVersions[tool] !== undefined) ??
    FAMILIES.find(({ commands }) => scripts.some((script) => commands.test(script)))
  return family && family.prefix + (family.tag.exec(toolVersions[family.tool] ?? '')?.[0] ?? family.otherwise)
}
