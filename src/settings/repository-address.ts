import { z } from 'zod'
import { parseRepository, type Repository } from '../model/names.js'

/** No account's name has a dot or a colon, so text that starts with such a word starts with a host or a scheme. */
const STARTS_WITH_HOST = /^[^/]*[.:]/
/** git's short form for SSH, as in `git@github.com:acme/app.git`. A number after the colon is a port. */
const SCP_HOST = /^([^/:]+):(?!\d+\/)\/?/

export function namesHost(text: string): boolean {
  return STARTS_WITH_HOST.test(text)
}

/** The repository that a URL path starts with, as in `/acme/app.git` or `/acme/app/actions`. */
export function repositoryInPath(path: string): Repository | undefined {
  const [owner = '', name = ''] = path.replace(/^\//, '').split('/')
  return parseRepository(`${owner}/${name.replace(/\.git$/, '')}`)
}

/** The repository that a web address or a git remote names, provided that it is on `server`. */
export function repositoryAt(address: string, server: URL): Repository | undefined {
  const url = URL.parse(address.includes('://') ? address : `ssh://${address.replace(SCP_HOST, '$1/')}`)
  // People with two accounts give the host an SSH alias, usually of the form `github.com-work`.
  const host = url?.hostname.toLowerCase().replace(/^(?:ssh|www)\./, '')
  const isAlias = url?.protocol === 'ssh:' && host?.startsWith(`${server.hostname}-`) === true
  return url && (host === server.hostname || isAlias) ? repositoryInPath(url.pathname) : undefined
}

/** Parses `owner/name` or an address. One on another host is refused, as the same name here is another repository. */
export function repositoryAddressSchema(serverUrl: () => string): z.ZodType<Repository, string> {
  return z.string().transform((text, context) => {
    const server = namesHost(text) ? new URL(serverUrl()) : undefined
    const repository = server ? repositoryAt(text, server) : parseRepository(text.replace(/(?:\.git)?\/?$/, ''))
    const message = server ? `is not the address of a repository on ${server.host}` : 'is not of the form owner/name'
    if (!repository) context.issues.push({ code: 'custom', input: text, message })
    return repository ?? z.NEVER
  })
}
