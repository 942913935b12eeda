// Writes the files that follow from the schemas. With --check, only says whether they are up to date.
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { format, resolveConfig } from 'prettier'
import { stringify } from 'yaml'
import { z } from 'zod'
import { ACTION_INPUTS_HELP, OUTPUTS_HELP } from '../src/action/inputs.js'
import { reportSchema } from '../src/model/report.js'
import { SETTINGS_HELP, type SettingHelp } from '../src/settings/settings-help.js'

type Help = Pick<SettingHelp, 'default' | 'description'>

const NOTICE = 'Made by `npm run generate` from src/settings/settings-help.ts and src/action/inputs.ts.'
const ACTION_DEFAULTS: Record<string, string> = { token: '${{ github.token }}', check: 'true' }

function actionYaml(): string {
  const inputs = Object.entries<Help>({ ...SETTINGS_HELP, ...ACTION_INPUTS_HELP }).map(([name, help]) => [
    name,
    { description: help.description, default: ACTION_DEFAULTS[name] ?? help.default },
  ])
  const action = {
    name: 'refail',
    description: 'Makes a failed run fail again in a sandbox, and says what broke, where, and whose fault it is.',
    branding: { icon: 'repeat', color: 'red' },
    inputs: Object.fromEntries(inputs),
    outputs: Object.fromEntries(Object.entries(OUTPUTS_HELP).map(([name, description]) => [name, { description }])),
    runs: { using: 'node24', main: 'dist/index.js', post: 'dist/post.js' },
  }
  return `# ${NOTICE}\n${stringify(action, { lineWidth: 0 })}`
}

function settingsPage(): string {
  const table = (entries: [string, Help][]): string =>
    [
      '| Name | Default | Meaning |\n| --- | --- | --- |',
      ...entries.map(
        ([name, help]) => `| \`${name}\` | ${help.default ? `\`${help.default}\`` : ''} | ${help.description} |`,
      ),
    ].join('\n')
  const settings = Object.entries<SettingHelp>(SETTINGS_HELP)
  const groups = [...new Set(settings.map(([, { group }]) => group))]
  return `<!-- ${NOTICE} -->

# Settings

Each setting has one name, as an input of the action (\`allow-hosts: example.com\`) and as a flag of \`refail replay\`
(\`--allow-hosts example.com\`). Nothing is read from the repository under test.

Sizes are binary: \`512m\`, \`4g\`. Durations are \`90s\`, \`10m\` or \`1h30m\`, and a bare number counts minutes.
Keywords may have any case, and \`none\` is an empty list. A repository is \`owner/name\`, or its URL on the configured GitHub.

${groups.map((name) => `## ${name}\n\n${table(settings.filter(([, { group }]) => group === name))}`).join('\n\n')}

## Inputs of the action alone

${table(Object.entries(ACTION_INPUTS_HELP))}

## Outputs

| Name | Meaning |
| --- | --- |
${Object.entries(OUTPUTS_HELP)
  .map(([name, description]) => `| \`${name}\` | ${description} |`)
  .join('\n')}
`
}

const files = {
  'action.yml': actionYaml(),
  'docs/settings.md': settingsPage(),
  // The input form leaves objects open, since later releases add fields.
  'docs/report.schema.json': JSON.stringify(z.toJSONSchema(reportSchema, { io: 'input' })),
}

for (const [path, draft] of Object.entries(files)) {
  const content = await format(draft, { ...(await resolveConfig(path)), filepath: path })
  if (!process.argv.includes('--check')) writeFileSync(path, content)
  else if (!existsSync(path) || readFileSync(path, 'utf8') !== content) {
    console.error(`${path} is out of date. Run: npm run generate`)
    process.exitCode = 1
  }
}
