import { isHarmless, isSecretValue, secrecyOf } from './secret-heuristics.js'

/** A known value is hidden everywhere, so a short value that only might be a secret would mask ordinary words. */
const SHORTEST = 6

const SECRET_ANYWHERE_IN_NAME = /(?:^|_)(?:TOKEN|SECRETS?|PASSWORD|PASSWD|CREDENTIALS?|API_?KEY|PRIVATE_KEY)_/i
const ABOUT_A_SECRET = /_(?:FILE|PATH|DIR|URL|URI|ENDPOINT|HOST|NAME|ID|ARN|TYPE|SOURCE|HELPER|STORE|USER(?:NAME)?)$/i
const SECRET_ADDRESS = /(?:WEBHOOK(?:_URL)?|COOKIE)$/i
const USER_INFO = /:\/\/(?<user>[^\s:/@]*)(?::(?<password>[^\s/]*))?@/g

/** The values of secret-looking variables, and the passwords inside any variable's URLs. */
export function secretsInEnvironment(env: Readonly<Record<string, string | undefined>>): string[] {
  const secrets = Object.entries(env).flatMap(([name, value = '']) => [
    ...(isSecretVariable(name, value) ? [value] : []),
    ...credentialsInUrls(value),
  ])
  return [...new Set(secrets)].filter((secret) => secret.length >= SHORTEST)
}

function isSecretVariable(name: string, value: string): boolean {
  if (isHarmless(value)) return false
  if (SECRET_ADDRESS.test(name) || secrecyOf(name) === 'certain' || secrecyOf(name.toUpperCase()) === 'certain')
    return true
  if (SECRET_ANYWHERE_IN_NAME.test(name)) return !ABOUT_A_SECRET.test(name) && /\D/.test(value)
  return secrecyOf(name.toUpperCase()) === 'likely' && (value.length >= 12 || isSecretValue(value, 'likely'))
}

function credentialsInUrls(value: string): string[] {
  return [...value.matchAll(USER_INFO)].flatMap((match) => {
    const { user = '', password = '' } = match.groups ?? {}
    // `postgres:postgres` keeps nothing secret, and hiding it would hide the database's name everywhere.
    const credentials = password === user || isHarmless(password) ? [] : [password, percentDecoded(password)]
    return user.length >= 20 && isSecretValue(user, 'likely') ? [user, ...credentials] : credentials
  })
}

function percentDecoded(text: string): string {
  try {
    return decodeURIComponent(text)
  } catch (error) {
    if (error instanceof URIError) return text
    throw error
  }
}
