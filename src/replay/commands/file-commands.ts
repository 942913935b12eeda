import { randomUUID } from 'node:crypto'
import { posix } from 'node:path'
import type { Sandbox } from '../../model/sandbox.js'
import { StepError } from '../step-error.js'
import { splitOnce, type Exports } from './workflow-command.js'

/** GitHub's own limit on a job's outputs. */
const MAX_FILE_BYTES = 1024 * 1024

/** The files that one process may append to, under their names in the `github` context. */
export type CommandFiles = Readonly<Record<'env' | 'path' | 'output' | 'state' | 'step_summary', string>>

export function commandFiles(temp: string): CommandFiles {
  const id = randomUUID()
  const file = (prefix: string): string => posix.join(temp, '_runner_file_commands', `${prefix}_${id}`)
  return {
    env: file('set_env'),
    path: file('add_path'),
    output: file('set_output'),
    state: file('save_state'),
    step_summary: file('step_summary'),
  }
}

/** Adds what the files hold to `exports`. Throws for one that is malformed or too large. */
export async function readCommandFiles(sandbox: Sandbox, files: CommandFiles, exports: Exports): Promise<void> {
  const contents = await sandbox.readFiles([files.path, files.env, files.output, files.state], MAX_FILE_BYTES)
  const textOf = (name: keyof CommandFiles): string => {
    const content = contents.get(files[name])
    if (content !== 'too-large') return new TextDecoder().decode(content)
    throw new StepError(`GITHUB_${name.toUpperCase()} is larger than the 1 MiB that a replay reads.`, 'output')
  }
  const read = (name: keyof CommandFiles, values: Map<string, string>): void => {
    for (const [key, value] of assignments(name, textOf(name))) values.set(key, value)
  }

  for (const folder of textOf('path').split(/[\r\n]/)) if (folder !== '') exports.path.push(folder)
  read('env', exports.env)
  read('output', exports.outputs)
  read('state', exports.state)
}

/** Parses `NAME=value` and `NAME<<DELIMITER`, by whichever operator comes first. Nothing is unquoted or trimmed. */
function* assignments(file: string, text: string): Generator<[string, string]> {
  const malformed = (reason: string): StepError =>
    new StepError(`Unable to process file command '${file}' successfully.\n##[error]${reason}`)
  const lines = text.split('\n')

  for (let index = 0; index < lines.length; index++) {
    const line = lines[index]
    if (!line) continue
    const [name, value] = splitOnce(line, '=')
    if (value !== undefined && !name.includes('<<')) {
      yield [name, value]
      continue
    }
    const [blockName, delimiter] = splitOnce(line, '<<')
    if (!blockName || !delimiter) throw malformed(`Invalid format '${line}'`)
    const end = lines.indexOf(delimiter, index + 1)
    if (end < 0) throw malformed(`Invalid value. Matching delimiter not found '${delimiter}'`)
    yield [blockName, lines.slice(index + 1, end).join('\n')]
    index = end
  }
}
