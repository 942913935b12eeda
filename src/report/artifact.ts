import type { Instructions } from '../model/inspection.js'
import { shortSha } from '../model/names.js'
import type { JobReport, Report } from '../model/report.js'
import type { Safe, SafeText } from '../model/safe.js'
import { derivePatch, deriveText } from '../sanitize/derive.js'
import { deriveMarkdown } from '../sanitize/markdown.js'
import { foldersOf, scriptOf, shownFix } from './inspection-results.js'
import { groupJobs } from './job-groups.js'
import { readme } from './readme.js'

const PATCH_FILE = 'fix.patch'
const MAX_LOGS = 20
const TERMINAL = { width: 120, height: 40 }

/** The artifact's files besides the report, by path. No path comes from the report, which may be forged. */
export function inspectionFiles(report: Safe<Report>): Map<string, SafeText> {
  const files = new Map<string, SafeText>()
  for (const [job, folder] of foldersOf(groupJobs(report.jobs))) {
    for (const [name, text] of plainFiles(job, report.run)) {
      files.set(
        folder + name,
        (name === PATCH_FILE ? derivePatch : deriveText)(report, () => text),
      )
    }
    if (job.inspection?.instructions)
      files.set(
        `${folder}README.md`,
        deriveMarkdown(report, () => readme(job, report.run)),
      )
  }
  return files
}

function plainFiles(job: JobReport, run: Report['run']): [string, string][] {
  const { fix, instructions } = job.inspection ?? {}
  const logs = (instructions?.logs ?? []).slice(0, MAX_LOGS).map(({ purpose, commit, lines }, index) => {
    const text = [`${purpose} at ${shortSha(commit)}`, ...lines, ''].join('\n')
    return [`logs/replay-${index + 1}.log`, text] as const
  })
  const files = Object.entries({
    [PATCH_FILE]: fix && shownFix(fix).patch,
    'reproduce.sh': scriptOf(job.inspection),
    'manifest.json': instructions && `${JSON.stringify(manifest(job, instructions, run), null, 2)}\n`,
    'replay.cast': instructions?.recording && asciicast(instructions.recording),
  })
  return [...files, ...logs].flatMap(([name, text]) => (text === undefined ? [] : [[name, text] as [string, string]]))
}

function manifest(job: JobReport, { actions, commands, script }: Instructions, run: Report['run']): object {
  const seen = (job.details?.environment ?? []).flatMap(({ subject, replay }) =>
    replay === undefined ? [] : [[subject, replay] as const],
  )
  const { Image: image, 'Operating system': os, Architecture: architecture, ...rest } = Object.fromEntries(seen)
  return {
    repository: run?.repository,
    run: run?.url,
    job: job.name,
    commit: job.commit,
    verdict: job.verdict,
    image: image ?? "the replaying machine's own toolchains",
    os,
    architecture,
    versions: { ...rest, Commit: undefined },
    actions,
    commands,
    verified: {
      script: scriptOf(job.inspection) && { ...script, code: undefined },
      command: job.inspection?.smallest?.command,
    },
  }
}

/** Renders asciicast version 2: a header, and then one event on each line. */
function asciicast({ title, lines, seconds }: NonNullable<Instructions['recording']>): string {
  const header = { version: 2, ...TERMINAL, idle_time_limit: 2, title }
  const events = lines.map((line, index) => [seconds[index] ?? 0, 'o', `${line}\r\n`])
  return [header, [0, 'o', `$ ${title}\r\n`], ...events].map((each) => `${JSON.stringify(each)}\n`).join('')
}

/** Renders one JSON document, ending in a line feed. */
export function renderJson(value: Safe<object>): SafeText {
  return deriveText(value, (data) => `${JSON.stringify(data, null, 2)}\n`)
}
