import { describe, expect, it } from '@jest/globals'
import { type StandInGitHub, startGitHub } from './stand-in.js'

function send(github: StandInGitHub, url: string, body?: object): Promise<Response> {
  const headers = { authorization: `token ${github.token}` }
  return fetch(url, { method: body ? 'POST' : 'GET', headers, body: body && JSON.stringify(body) })
}

function postCheck(output: object) {
  const body = { name: 'check', head_sha: 'a'.repeat(40), output: { title: 'Title', summary: '', ...output } }
  return (github: StandInGitHub) => send(github, `${github.apiUrl}/repos/acme/app/check-runs`, body)
}

function get(path: string) {
  return (github: StandInGitHub) => send(github, `${github.apiUrl}/repos/acme/app/${path}`)
}

const annotation = { path: 'a', start_line: 1, end_line: 1, annotation_level: 'failure', message: 'm' }

describe('the stand-in fails the test', () => {
  it.each<[string, (github: StandInGitHub) => Promise<Response>, string]>([
    ['51 annotations', postCheck({ annotations: Array(51).fill(annotation) }), 'more than 50 items'],
    ['a summary that is too long only in bytes', postCheck({ summary: 'é'.repeat(40_000) }), 'summary too long'],
    ['an unknown parameter', get('actions/runs?colour=red'), 'additional properties'],
    ['an unknown endpoint', get('nothing'), 'does not serve'],
    ['a reply that GitHub would not give', get('actions/jobs/2'), 'reply 200'],
    ['a token sent to storage', (github) => send(github, `${github.storageUrl}/blob`), 'token was sent'],
  ])('on %s', async (_, act, message) => {
    const github = await startGitHub()
    github.addRun({ repository: 'acme/app', jobs: [{ id: 2, conclusion: 'exploded' }] })
    await act(github)
    await expect(github.close()).rejects.toThrow(message)
  })
})
