import type { Variables } from '../../model/json.js'
import { SYSTEM_PATH } from '../paths.js'

const PLAIN_VARIABLES =
  /^(ImageOS|ImageVersion|LANG|ACCEPT_EULA|DEBIAN_FRONTEND|DOTNET_(NOLOGO|MULTILEVEL_LOOKUP|SKIP_FIRST_TIME_EXPERIENCE))$/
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
