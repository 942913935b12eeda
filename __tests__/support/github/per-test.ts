import { afterEach, beforeEach } from '@jest/globals'
import { type GitHubOptions, type StandInGitHub, startGitHub } from './stand-in.js'

/** Hands each test of a file a fresh stand-in, and fails the test if GitHub's contract was broken. */
export function withGitHub(receive: (github: StandInGitHub) => void, options?: GitHubOptions): void {
  let github: StandInGitHub
  beforeEach(async () => {
    github = await startGitHub(options)
    receive(github)
  })
  afterEach(() => github.close())
}
