import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { runAction } from './bundle.js'
import type { Project } from './project.js'

/** Runs the action on a failed run, offline, with the search for a fix as its only experiment. */
export async function findFix(project: Project, run: { id: number }, { inputs = {}, env = {} } = {}) {
  const all = { 'run-id': String(run.id), artifact: 'false', offline: 'true', experiments: 'fix', ...inputs }
  const result = await runAction({ inputs: all, env: { ...project.env, ...env } })
  const patch = Object.entries(result.files).find(([path]) => path.endsWith('/fix.patch'))?.[1]
  return { ...result, fix: result.report.jobs[0].inspection?.fix, patch }
}

/** Applies a patch to the project, and gives the files that it changes, as git leaves them. */
export function applied({ git: { path: cwd } }: Project, patch: string): Record<string, string> {
  const listed = execFileSync('git', ['apply', '--numstat', '--apply'], { cwd, input: patch, stdio: 'pipe' })
  const paths = String(listed).match(/[^\t\n]+$/gm)
  return Object.fromEntries(paths.map((path) => [path, readFileSync(join(cwd, path), 'utf8')]))
}
