import { posix } from 'node:path'
import type { Risk } from '../../model/plan.js'
import type { ShellCommand } from '../../model/shell.js'
import { hasOption, isShell, operandsOf } from '../../shell/command.js'

export type CommandRisk = Pick<Risk, 'kind' | 'message' | 'needsConfirmation'>

type Rule = readonly [Risk['kind'], string, (command: ShellCommand) => boolean]

/** How far back a pipeline is searched for the source of its text. */
const MAX_STAGES = 32

const RULES: readonly Rule[] = [
  ['elevation', 'The script runs a command as another user.', elevatesOtherwise],
  ['destructive', 'The script deletes the root or the home folder.', deletesEverything],
  ['destructive', 'The script formats a disk.', formats],
  ['destructive', 'The script writes to a device.', writesToDevice],
  ['destructive', 'The script shuts the machine down or restarts it.', shutsDown],
  ['destructive', 'The script changes the owner or the permissions of the root folder.', changesRoot],
  ['destructive', 'The script pushes to a remote repository.', git('push')],
  ['destructive', 'The script discards uncommitted changes.', git('reset', ({ args }) => args.includes('--hard'))],
  ['destructive', 'The script deletes untracked files.', git('clean', (command) => hasOption(command, /f/, '--force'))],
  [
    'download-to-shell',
    'The script runs code straight from the network.',
    (command) => codeSources(command).some(downloads),
  ],
  ['obfuscation', 'The script runs text that it decodes first.', runsEncoded],
  ['obfuscation', 'The script evaluates the output of another command.', evaluatesOutput],
  [
    'obfuscation',
    'The script contains a fork bomb.',
    ({ program, within, pipedFrom }) => program === within && pipedFrom?.program === within,
  ],
]

const SUDO: CommandRisk = {
  kind: 'elevation',
  message: 'The script uses sudo, which grants nothing in the sandbox.',
  needsConfirmation: false,
}

export function risksIn(command: ShellCommand): CommandRisk[] {
  const found = RULES.filter(([, , test]) => test(command))
  const risks = found.map(([kind, message]) => ({ kind, message, needsConfirmation: true }))
  return command.wrappers.includes('sudo') ? [SUDO, ...risks] : risks
}

function elevatesOtherwise({ program, wrappers, args }: ShellCommand): boolean {
  if ([...wrappers, program].some((name) => /^(?:doas|su|runas|gsudo|pkexec)$/.test(name))) return true
  return (
    program !== 'echo' &&
    args.some((arg, at) => /^-verb:runas$/i.test(arg) || /^-verb runas$/i.test(`${arg} ${args[at + 1] ?? ''}`))
  )
}

function deletesEverything(command: ShellCommand): boolean {
  if (!/^(?:rm|remove-item|ri|rd|rmdir|del)$/.test(command.program)) return false
  const isRecursive = hasOption(command, /r/i, '--recursive') || command.args.some((arg) => /^\/s$/i.test(arg))
  return isRecursive && operandsOf(command).some((path) => isRoot(path) || isHome(path))
}

function plainPath(path: string): string {
  return posix.normalize(path.replaceAll('\\', '/')).replace(/\/(?:\.?\*)?$/, '')
}

function isRoot(path: string): boolean {
  return /^(?:[a-z]:)?$/i.test(plainPath(path))
}

function isHome(path: string): boolean {
  return /^(?:~\w*|\$HOME|\$\{HOME(?::?\?[^}]*)?\}|\$env:(?:USERPROFILE|HOME)|%USERPROFILE%|\/root|\/home(?:\/[^/]+)?)$/i.test(
    plainPath(path),
  )
}

function formats({ program, args }: ShellCommand): boolean {
  if (/^format(?:\.com)?$/.test(program)) return args.some((arg) => /^[a-z]:/i.test(arg))
  return /^(?:mkfs(?:\..*)?|mke2fs|wipefs|format-volume|clear-disk)$/.test(program)
}

function writesToDevice(command: ShellCommand): boolean {
  const { program, args, writes } = command
  const outputs = program === 'dd' ? args.filter((arg) => arg.startsWith('of=')).map((arg) => arg.slice(3)) : []
  const targets = [...writes, ...outputs, ...(/^(?:tee|shred)$/.test(program) ? operandsOf(command) : [])]
  return targets.some((path) =>
    /^\/dev\/(?!(?:null|zero|full|tty|stdout|stderr|stdin|u?random)$|(?:fd|tcp|udp|shm|pts)\/)/.test(path),
  )
}

function shutsDown(command: ShellCommand): boolean {
  const [verb = ''] = operandsOf(command)
  if (command.program === 'systemctl') return /^(?:reboot|poweroff|halt)$/.test(verb)
  if (command.program === 'init') return verb === '0' || verb === '6'
  return /^(?:shutdown|reboot|halt|poweroff|(?:stop|restart)-computer)$/.test(command.program)
}

function changesRoot(command: ShellCommand): boolean {
  return /^ch(?:mod|own|grp)$/.test(command.program) && operandsOf(command).some(isRoot)
}

function git(verb: string, test: (command: ShellCommand) => boolean = () => true): Rule[2] {
  return (command) => {
    const { program, args } = command
    const isValue = (at: number): boolean => /^(?:-[cC]|--git-dir|--work-tree)$/.test(args[at - 1] ?? '')
    return program === 'git' && args.find((arg, at) => !arg.startsWith('-') && !isValue(at)) === verb && test(command)
  }
}

/** The commands whose output this one runs as code. */
function codeSources(command: ShellCommand): ShellCommand[] {
  const { program, substituted } = command
  const evaluates = /^(?:eval|source|\.|iex|invoke-expression)$/.test(program)
  if (!evaluates && !isShell(program) && !/^(?:python[\d.]*|perl|ruby|node|php|pwsh|powershell)$/.test(program))
    return []

  const stages: ShellCommand[] = []
  for (let stage = command.pipedFrom; stage && stages.length < MAX_STAGES; stage = stage.pipedFrom) stages.push(stage)
  return [...substituted, ...(runsItsInput(command) ? stages.flatMap((stage) => [stage, ...stage.substituted]) : [])]
}

/** `curl … | python -m json.tool` runs a program of its own, and takes the download as data. */
function runsItsInput(command: ShellCommand): boolean {
  const { program, args } = command
  if (isShell(program) && hasOption(command, /s/)) return true
  const first = args.find(
    (arg, at) => arg === '--' || !(/^-./.test(arg) || (isShell(program) && /^-[a-z]*o$/.test(args[at - 1] ?? ''))),
  )
  return first === undefined || ['-', '--', '/dev/stdin'].includes(first)
}

function downloads({ program }: ShellCommand): boolean {
  return /^(?:curl|wget|iwr|irm|invoke-webrequest|invoke-restmethod)$|\.downloadstring$/.test(program)
}

function runsEncoded(command: ShellCommand): boolean {
  if (
    /^(?:pwsh|powershell)$/.test(command.program) &&
    command.args.some((arg) => /^-(?:e|ec|enc|encodedcommand)$/i.test(arg))
  )
    return true
  return codeSources(command).some(({ program, args }) =>
    program === 'openssl'
      ? args.includes('-d')
      : /^(?:base64|base32|basenc|xxd|uudecode)$|frombase64string$/.test(program),
  )
}

function evaluatesOutput({ program, substituted }: ShellCommand): boolean {
  return program === 'eval' && substituted.length > 0
}
