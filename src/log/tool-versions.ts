import type { Variables } from '../model/json.js'
import type { LoggedStep } from '../model/log.js'
import { withoutColour } from './text.js'

const VERSION = String.raw`(\d[\w.+-]{0,40})`

/** For each tool: the actions that install it, and the lines in which they report its version, most exact first. */
const REPORTS: readonly (readonly [tool: string, action: RegExp, ...lines: string[]])[] = [
  ['node', /setup-node/, '^node: v%', String.raw`^Found in cache @ .*[\\/]node[\\/]%`, '^Acquiring %', '^v%$'],
  ['python', /setup-python/, String.raw`^Successfully set ?up CPython \(%\)`],
  ['pypy', /setup-python/, String.raw`^Successfully set ?up PyPy .*with Python \(%\)`],
  ['go', /setup-go/, '^go version go%', '^Successfully set ?up [Gg]o version %'],
  ['java', /setup-java/, '^ {2}Version: %', '^Resolved Java %'],
  ['ruby', /setup-ruby/, String.raw`^ruby (\d+\.\d+\.\d+)`],
  // Rust's set-up actions are composites of scripts, so their steps are recognised by their commands.
  ['rust', /toolchain|^rust(?:c|up) /, '^rustc %', ' - rustc %'],
  // An SDK's last number has three digits. The action installs a runtime too, and reports it in the same words.
  [
    'dotnet',
    /setup-dotnet/,
    String.raw`Installed version is (?=\d+\.\d+\.\d{3})%`,
    "SDK with version '%' is already installed",
  ],
  ['php', /setup-php/, 'PHP (?:Installed|Found|Switched to|Updated to) PHP %'],
  ['uv', /setup-uv/, '^Successfully installed uv version %'],
  ['pnpm', /pnpm\/action-setup/, String.raw`^\+ (?:pnpm|@pnpm/exe) %`],
  ['bun', /setup-bun/, String.raw`^(\d+\.\d+\.\d+)\+`, '/bun-v%/'],
  ['deno', /setup-deno/, String.raw`^Going to install \w+ version (\d+\.\d+\.\d+)`],
]

/** When a tool is set up twice, the later version is the one on the PATH. */
export function toolVersionsIn(steps: readonly LoggedStep[]): Variables {
  const versions = steps.flatMap((step) =>
    REPORTS.flatMap(([tool, action, ...templates]) => {
      const reports = action.test(step.header) && (step.kind === 'uses' || tool === 'rust')
      const version = reports ? versionIn(step.output.map(withoutColour), templates) : undefined
      return version === undefined ? [] : [[tool, version] as const]
    }),
  )
  return Object.fromEntries(versions)
}

function versionIn(lines: readonly string[], templates: readonly string[]): string | undefined {
  return templates
    .map((template) => new RegExp(template.replace('%', VERSION)))
    .map((pattern) => pattern.exec(lines.findLast((line) => pattern.test(line)) ?? '')?.[1])
    .find(Boolean)
}
