import { assertValidRepository, type Repository } from '../model/names.js'

/** A repository's folder name is unambiguous: GitHub ignores case, and neither owner nor name can hold a `+`. */
export function folderName(repository: Repository): string {
  assertValidRepository(repository)
  return `${repository.owner}+${repository.name}`.toLowerCase()
}

/** The path of a repository's mirror, relative to `Sources.folder`. */
export function mirrorPath(repository: Repository): string {
  return `${folderName(repository)}/mirror.git`
}
