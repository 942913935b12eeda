/** The protocol and the credential that one git command may use. */
export interface GitAccess {
  readonly protocol: string
  /** The token is sent to addresses under `url` and nowhere else. */
  readonly credential?: { readonly url: string; readonly token: string }
}

/** git inherits the variables that locate programs, the proxy and certificates. Windows sockets need `SystemRoot`. */
const INHERITED =
  /^(?:PATH|SystemRoot|TMPDIR|TE?MP|(?:https?|all|no)_proxy|GIT_(?:PROXY_)?SSL_CA(?:INFO|PATH)|SSL_CERT_(?:FILE|DIR)|CURL_CA_BUNDLE)$/i

const FIXED = {
  GIT_CONFIG_NOSYSTEM: '1',
  GIT_CONFIG_GLOBAL: '/dev/null',
  GIT_ATTR_NOSYSTEM: '1',
  GIT_TERMINAL_PROMPT: '0',
  GIT_LITERAL_PATHSPECS: '1',
  GIT_NO_REPLACE_OBJECTS: '1',
  // refail classifies failures by git's messages, so they must be in English.
  LC_ALL: 'C',
}

const SETTINGS = {
  'core.hooksPath': '/dev/null',
  // Nothing may repack in the background while a sandbox reads.
  'gc.auto': '0',
  'maintenance.auto': 'false',
  // A pack appears whole or not at all, so a commit that is present has its files.
  'fetch.unpackLimit': '1',
  'http.lowSpeedLimit': '1',
  'http.lowSpeedTime': '60',
  'tar.umask': '022',
}

/** All of git's environment. None of the user's configuration applies: no hook, helper, alias or URL rewrite. */
export function gitEnvironment(home: string, access?: GitAccess): Record<string, string> {
  const inherited = Object.entries(process.env).filter(([name]) => INHERITED.test(name))
  const settings = Object.entries({ ...SETTINGS, ...credentialSettings(access?.credential) })
  return {
    ...Object.fromEntries(inherited.map(([name, value = '']) => [name, value])),
    ...FIXED,
    HOME: home,
    GIT_ALLOW_PROTOCOL: access?.protocol ?? 'none',
    GIT_CONFIG_COUNT: String(settings.length),
    ...Object.fromEntries(settings.map(([key], index) => [`GIT_CONFIG_KEY_${index}`, key])),
    ...Object.fromEntries(settings.map(([, value], index) => [`GIT_CONFIG_VALUE_${index}`, value])),
  }
}

function credentialSettings(credential: GitAccess['credential']): Record<string, string> {
  if (!credential) return {}
  const basic = Buffer.from(`x-access-token:${credential.token}`).toString('base64')
  return {
    [`http.${credential.url}.extraHeader`]: `Authorization: Basic ${basic}`,
    // After a redirect, git would send the header to the new address too.
    'http.followRedirects': 'false',
  }
}
