import { quote } from '../../shell/quote.js'
import { firstCapture } from '../project.js'
import type { DelegationReader } from './delegation.js'
import { findProgram, launcherOf } from './wrappers.js'

const FAILED_ENVIRONMENT = /^(\w[\w.-]*): exit -?[1-9]/
const COMMAND = /^(?<environment>[\w.-]+): commands(?:_pre)?\[\d+\](?: \S+)?> (?<command>.+)/
const CONFIGURATION_OPTION = /^(?:-c|--(?:conf|workdir|root))(?:=|$)/

/**
 * tox 4 prints its commands with all substitutions made, which spares reading its four formats of configuration.
 * `--notest` installs the package again, and `tox exec` gives a command the environment's variables and folder.
 */
export const toxCommands: DelegationReader = (words, folder, { output }) => {
  const match = findProgram(/^tox$/, words)
  const environment = match && firstCapture(FAILED_ENVIRONMENT, output)
  if (!match || environment === undefined) return Promise.resolve(undefined)

  const options = match.args.filter(
    ({ value }, at, args) =>
      CONFIGURATION_OPTION.test(value) || /^(?:-c|--(?:conf|workdir|root))$/.test(args[at - 1]?.value ?? ''),
  )
  const tox = (command: string, last: string): string =>
    [launcherOf(match), command, ...options.map(({ text }) => text), '-e', quote(environment), last].join(' ')
  const scripts = output
    .map((line) => COMMAND.exec(line)?.groups)
    .flatMap((groups) => (groups?.environment === environment ? (groups.command ?? []) : []))
  return Promise.resolve({ folder, wrappers: [], first: [tox('run', '--notest')], exec: tox('exec', '--'), scripts })
}
