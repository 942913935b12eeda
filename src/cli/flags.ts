import { Option, type Command } from 'commander'
import { SETTINGS_HELP, type SettingHelp, type SettingName } from '../settings/settings-help.js'

/** The command line's options, not yet validated. */
export interface Flags {
  readonly json: boolean
  readonly verbose: boolean
  /** False only with `--no-sandbox`. This is a flag and not a setting, so that the action can never turn it off. */
  readonly sandbox: boolean
  readonly setting: (name: SettingName) => string | undefined
}

const REPEATABLE: SettingName[] = ['allow-hosts', 'credentials', 'token-repositories', 'redact']
const SHORT: Partial<Record<SettingName, string>> = { repository: '-R, ', job: '-j, ' }

export function settingOption(name: SettingName): Option {
  const { value, description, group, default: fallback }: SettingHelp = SETTINGS_HELP[name]
  const help = value && fallback ? `${description} Default: ${fallback}.` : description
  const spelling = `${SHORT[name] ?? ''}--${name}${value ? ` <${value}>` : ''}`
  const option = new Option(spelling, help.replaceAll('`', '')).helpGroup(`${group}:`)
  if (!REPEATABLE.includes(name)) return option
  return option.argParser((next, earlier?: string) => [earlier, next].filter(Boolean).join('\n'))
}

export function flagsOf(command: Command): Flags {
  const values = command.opts<Partial<Record<string, string | boolean>>>()
  return {
    json: values.json === true,
    verbose: values.verbose === true,
    sandbox: values.sandbox !== false,
    setting: (name) => {
      const key = command.options.find(({ long }) => long === `--${name}`)?.attributeName()
      return key && values[key]?.toString()
    },
  }
}
