import { line, styled, type Style } from '../../sanitize/terminal-lines.js'
import { SETTINGS_HELP, type SettingHelp, type SettingName } from '../../settings/settings-help.js'
import { MASK } from '../../text/mask.js'
import { checkGit, checkSandbox, checkToken, type DoctorCheck } from '../doctor-checks.js'
import { untilInterrupted } from '../interruption.js'
import { showLines, type Invocation } from '../invocation.js'
import { table, type Row } from '../table.js'

const MARKS: Readonly<Record<DoctorCheck['state'], readonly [string, Style?]>> = {
  ok: ['✓'],
  warning: ['!', 'yellow'],
  failed: ['✗', 'red'],
}
const NEVER_SHOWN: SettingName[] = ['token', 'redact']

/** Exits with the code that a replay would give for the first failed check. */
export async function doctorCommand(invocation: Invocation): Promise<number> {
  const [git, token, { engine, sandbox, receipt }] = await untilInterrupted(invocation, (signal) =>
    Promise.all([checkGit(), checkToken(invocation, signal), checkSandbox(invocation, signal)]),
  )
  const checks = [git, token, engine, sandbox].filter((check) => check !== undefined)

  showLines(
    { checks, receipt, settings: effectiveSettings(invocation) },
    invocation,
    ({ checks, receipt, settings }) => [
      ...table(checks.map(checkRow)),
      ...(receipt.length > 0 ? [line``, styled('bold', 'Sandbox isolation check')] : []),
      ...table(receipt.map(({ check, observed }) => ({ cells: [check, observed] }))),
      line``,
      styled('bold', 'Settings'),
      ...table(
        settings.map(({ name, value, from }) => ({ cells: [name, value], style: from === 'flag' ? 'bold' : 'dim' })),
      ),
    ],
  )
  return checks.find(({ exitCode }) => exitCode !== undefined)?.exitCode ?? 0
}

function checkRow({ name, state, detail }: DoctorCheck): Row {
  const [mark, style] = MARKS[state]
  return { cells: [`${mark} ${name}`, detail], style }
}

function effectiveSettings({ setting }: Invocation): { name: string; value: string; from: 'flag' | 'default' }[] {
  return (Object.keys(SETTINGS_HELP) as SettingName[]).flatMap((name) => {
    const { default: fallback }: SettingHelp = SETTINGS_HELP[name]
    const given = setting(name)
    const value = given !== undefined && NEVER_SHOWN.includes(name) ? MASK : (given ?? fallback)
    const from = given === undefined ? 'default' : 'flag'
    return value === undefined ? [] : { name, value: value.replaceAll('\n', ', '), from }
  })
}
