import { describe, expect, it } from '@jest/globals'
import { connectionFrom } from '../../src/github/connection.js'

describe('connectionFrom', () => {
  it.each([
    [undefined, undefined, 'https://api.github.com', 'https://github.com'],
    ['', ' ', 'https://api.github.com', 'https://github.com'],
    ['https://git.example/api/v3/', 'https://git.example/', 'https://git.example/api/v3', 'https://git.example'],
    [undefined, 'https://git.example', 'https://git.example/api/v3', 'https://git.example'],
    ['https://api.example/api/v3', undefined, 'https://api.example/api/v3', 'https://api.example'],
    [undefined, 'https://acme.ghe.com', 'https://api.acme.ghe.com', 'https://acme.ghe.com'],
    ['https://api.acme.ghe.com', undefined, 'https://api.acme.ghe.com', 'https://acme.ghe.com'],
    ['http://127.0.0.1:8080', undefined, 'http://127.0.0.1:8080', 'http://127.0.0.1:8080'],
    ['http://[::1]:1', 'http://localhost:2', 'http://[::1]:1', 'http://localhost:2'],
  ])('takes API %p and server %p as %s and %s', (GITHUB_API_URL, GITHUB_SERVER_URL, apiUrl, serverUrl) => {
    expect(connectionFrom({ GITHUB_API_URL, GITHUB_SERVER_URL })).toEqual({ apiUrl, serverUrl })
  })

  it.each([
    ['https://me:hunter2@git.example', 'credentials'],
    ['https://hunter2@git.example', 'credentials'],
    ['http://git.example', 'https://'],
    ['http://127.0.0.1.example', 'https://'],
    ['http://localhost.example', 'https://'],
    ['ftp://127.0.0.1', 'https://'],
    ['https://git.example?token=hunter2', 'query'],
    ['hunter2', 'not a URL'],
  ])('refuses %s without quoting it', (url, reason) => {
    for (const variable of ['GITHUB_API_URL', 'GITHUB_SERVER_URL']) {
      const connect = () => connectionFrom({ [variable]: url })
      expect(connect).toThrow(new RegExp(`^${variable} .*${reason}`))
      expect(connect).not.toThrow('hunter2')
    }
  })

  it('trims a pasted token, and takes an empty one for none', () => {
    expect(connectionFrom({}, ' abc\r\n').token).toBe('abc')
    expect(connectionFrom({}, '').token).toBeUndefined()
  })

  it('refuses a token that could not be sent as a header', () => {
    expect(() => connectionFrom({}, 'abc\nHost: other')).toThrow('no GitHub token')
  })
})
