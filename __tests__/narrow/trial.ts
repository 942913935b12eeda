import { spawnSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { diagnose } from '../../src/diagnose/diagnose.js'
import type { DiagnosedFailure, Diagnosis } from '../../src/model/diagnosis.js'
import { narrowCommands, type NarrowCommand } from '../../src/narrow/narrow-commands.js'
import { createSanitizer } from '../../src/sanitize/sanitizer.js'

/**
 * A project in which one test fails because the source has `price + count`. Tests called "bystander" always fail, so a
 * command that passes once the source is fixed has not run them.
 */
export interface FailingProject {
  readonly files: Readonly<Record<string, string>>
  /** The job's earlier steps. */
  readonly setUp?: string
  readonly step: string
  /** The best narrow command. */
  readonly command: string
}

export interface Run {
  readonly exitCode: number
  readonly output: readonly string[]
}

/** The runs of the step, of the narrow command, and of the narrow command after the fix. */
export type Runs = Record<'step' | 'narrow' | 'fixed', Run>

const WORKSPACE = '/home/runner/work/shop/shop'

export function diagnosisOf({ exitCode, output }: Run, script: string, { files }: FailingProject): Diagnosis {
  const layout = { workspace: WORKSPACE, files: Object.keys(files) }
  return diagnose({ ...layout, header: script, script, exitCode, output, passed: exitCode === 0 })
}

export function soughtFailure({ failures }: Diagnosis): DiagnosedFailure {
  const failure = failures.findLast(({ test }) => !/bystander/i.test(test ?? 'bystander'))
  if (!failure) throw new Error(`The step did not fail as planned: ${JSON.stringify(failures)}`)
  return failure
}

export function commandsFor(project: FailingProject, run: Run): Promise<NarrowCommand[]> {
  const diagnosis = diagnosisOf(run, project.step, project)
  const step = { index: 0, name: 'Test', header: 'Test', outcome: 'failure', seconds: 1, outputs: {} } as const
  return narrowCommands({
    failure: soughtFailure(diagnosis),
    step: { ...step, script: project.step, output: run.output },
    excerpt: diagnosis.excerpt,
    files: Object.keys(project.files),
    readFile: (path) => Promise.resolve(project.files[path]),
    sanitizer: createSanitizer(),
  })
}

/** Runs the project with the tools that are on the PATH, as a replay and two trials would. */
export function runProject(project: FailingProject): Runs {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'refail-narrow-')))
  const write = (path: string, text: string): void => {
    mkdirSync(dirname(join(folder, path)), { recursive: true })
    writeFileSync(join(folder, path), text, { mode: text.startsWith('#!') ? 0o755 : 0o644 })
  }
  const run = (script: string): Run => {
    // Python takes a source file of the same size and second for unchanged.
    const env = { ...process.env, CI: 'true', NO_COLOR: '1', PYTHONDONTWRITEBYTECODE: '1' }
    const code = `exec 2>&1\n${script.replaceAll(WORKSPACE, folder)}`
    const { status, stdout } = spawnSync('bash', ['-ec', code], { cwd: folder, env, encoding: 'utf8' })
    return { exitCode: status ?? -1, output: stdout.replaceAll(folder, WORKSPACE).trimEnd().split('\n') }
  }
  try {
    for (const [path, text] of Object.entries(project.files)) write(path, text)
    const setUp = run(project.setUp ?? '')
    if (setUp.exitCode !== 0) throw new Error(setUp.output.join('\n'))
    const [step, narrow] = [run(project.step), run(project.command)]
    for (const [path, text] of Object.entries(project.files)) {
      const fixed = text.replace(/(price) \+ (\$?count)/, '$1 * $2')
      if (fixed !== text) write(path, fixed)
    }
    return { step, narrow, fixed: run(project.command) }
  } finally {
    rmSync(folder, { recursive: true, force: true })
  }
}
