const { execFileSync } = require('node:child_process')

const { GITHUB_REF: ref, GITHUB_SHA: sha, GITHUB_SERVER_URL: server, INPUT_REPOSITORY: repository } = process.env

function git(...args) {
  console.log(`[command]/usr/bin/git ${args.join(' ')}`)
  execFileSync('git', args, { stdio: 'inherit' })
}

console.log(`Syncing repository: ${repository}`)
console.log(`Working directory is '${process.cwd()}'`)
git('init', '--quiet', '--initial-branch=main')
git('remote', 'add', 'origin', `${server}/${repository}`)
const login = Buffer.from(`x-access-token:${process.env.INPUT_TOKEN}`).toString('base64')
execFileSync('git', ['config', 'http.extraheader', `Authorization: basic ${login}`])

const local = ref.replace('refs/heads/', 'refs/remotes/origin/')
const history = process.env['INPUT_FETCH-DEPTH'] === '0' ? ['+refs/heads/*:refs/remotes/origin/*'] : ['--depth=1']
git('fetch', '--quiet', '--no-tags', 'origin', `+${sha}:${local}`, ...history)
git('checkout', '--quiet', '--force', ...(local === ref ? [] : ['-B', process.env.GITHUB_REF_NAME]), local)
git('log', '-1', '--format=%H')
