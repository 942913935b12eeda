import { z } from 'zod'
import { RefailError } from './errors.js'

// Untrusted names end up in URLs, paths, git arguments and container options, so each kind is validated here.

export interface Repository {
  readonly owner: string
  readonly name: string
}

/** The names of Enterprise Managed Users contain an underscore. */
export const ownerSchema = z.string().regex(/^[A-Za-z0-9][\w-]{0,99}$/, 'is not a GitHub account name')

export const repositoryNameSchema = z.string().regex(/^(?!\.\.?$)[\w.-]{1,100}$/, 'is not a repository name')

export const shaSchema = z.string().regex(/^(?:[0-9a-f]{40}|[0-9a-f]{64})$/, 'is not a full commit SHA')

/**
 * Allows what `git check-ref-format` does, except a leading `-` or `+`, which git would read as an option or as force.
 */
export const refSchema = z
  .string()
  .min(1)
  .max(1024)
  .refine(
    (ref) => !/[\p{Cc} ~^:?*[\\]|\.\.|@\{|\/\/|^[-+/]|[/.]$|(?:^|\/)\.|\.lock(?:\/|$)|^@$/u.test(ref),
    'is not a valid git ref',
  )

/** Job names may contain spaces, slashes and emoji. */
export const jobNameSchema = z.string().regex(/^[^\0]{1,1024}$/u, 'is not a job name')

/** The runner allows more than a shell does, such as the hyphens in `INPUT_NODE-VERSION`. */
export const variableNameSchema = z.string().regex(/^[^=\p{Cc}]{1,512}$/u, 'is not an environment variable name')

const REGISTRY = /[a-z0-9][a-z0-9.-]*(?::\d{1,5})?\//.source
const IMAGE_PATH = /[a-z0-9][a-z0-9._-]*(?:\/[a-z0-9][a-z0-9._-]*)*/.source
export const imageSchema = z
  .string()
  .max(512)
  .regex(
    new RegExp(`^(?:${REGISTRY})?${IMAGE_PATH}(?::\\w[\\w.-]{0,127})?(?:@sha256:[0-9a-f]{64})?$`),
    'is not an image name',
  )

export function parseRepository(fullName: string): Repository | undefined {
  const [owner, name, ...rest] = fullName.split('/')
  const parsed = z.object({ owner: ownerSchema, name: repositoryNameSchema }).safeParse({ owner, name })
  return rest.length === 0 ? parsed.data : undefined
}

/** Throws an `input` error unless the repository's names are safe to put in a URL or a path. */
export function assertValidRepository(repository: Repository): void {
  if (parseRepository(fullName(repository))) return
  throw new RefailError('input', `"${fullName(repository)}" is not a repository. It should look like owner/name.`)
}

export function fullName({ owner, name }: Repository): string {
  return `${owner}/${name}`
}

export function isSameRepository(a: Repository, b: Repository): boolean {
  return fullName(a).toLowerCase() === fullName(b).toLowerCase()
}

export function shortSha(sha: string): string {
  return sha.slice(0, 7)
}
