import type { Variables } from '../../model/json.js'
import { SYSTEM_PATH, type RunnerLayout } from '../paths.js'

const PLAIN_VARIABLES = new RegExp(
  `^(${[
    'ImageOS|ImageVersion|ACCEPT_EULA|DEBIAN_FRONTEND|DOTNET_(NOLOGO|MULTILEVEL_LOOKUP|SKIP_FIRST_TIME_EXPERIENCE)',
    'USE_BAZEL_FALLBACK_VERSION|VCPKG_FORCE_SYSTEM_BINARIES|HOMEBREW_(NO_AUTO_UPDATE|CLEANUP_PERIODIC_FULL_DAYS)',
    'BOOTSTRAP_HASKELL_NONINTERACTIVE|POWERSHELL_DISTRIBUTION_CHANNEL',
  ].join('|')})$`,
)
const PATH_VARIABLES = new RegExp(
  `^(${[
    '(JAVA_HOME|GOROOT)(_\\w+)?|ANDROID_(HOME|SDK_ROOT|NDK\\w*)|(ANT|GRADLE|LEIN|PIPX|RUSTUP|VOLTA)_HOME',
    '(DOTNET|PYENV|RBENV|VCPKG_INSTALLATION)_ROOT|(CHROME|EDGE|GECKO)WEBDRIVER|CHROME_BIN|CONDA|NVM_DIR',
    'GHCUP_INSTALL_BASE_PREFIX|PIPX_BIN_DIR|SELENIUM_JAR_PATH|SWIFT_PATH',
  ].join('|')})$`,
)

/**
 * Selects PATH and the toolchains' variables. `inSandbox` maps a host path to its path in the sandbox, if it has one.
 */
export function machineVariables(env: NodeJS.ProcessEnv, inSandbox: (path: string) => string | undefined): Variables {
  const allowed = Object.entries(env).flatMap(([name, value = '']) => {
    const forwarded = PLAIN_VARIABLES.test(name) ? value : PATH_VARIABLES.test(name) ? inSandbox(value) : undefined
    return forwarded === undefined ? [] : [[name, forwarded] as const]
  })
  const folders = (env.PATH ?? SYSTEM_PATH).split(':').flatMap((folder) => inSandbox(folder) ?? [])
  return { ...Object.fromEntries(allowed), PATH: [...new Set(folders)].join(':') }
}

/** What a hosted runner's user has. A machine that is itself a runner keeps its locale. */
export function runnerVariables(env: NodeJS.ProcessEnv, { home, toolCache }: RunnerLayout): Variables {
  return {
    USER: 'runner',
    LOGNAME: 'runner',
    SHELL: '/bin/bash',
    LANG: (env.GITHUB_ACTIONS === 'true' ? env.LANG : undefined) ?? 'C.UTF-8',
    XDG_CONFIG_HOME: `${home}/.config`,
    AGENT_TOOLSDIRECTORY: toolCache,
  }
}
