import { inspect } from 'node:util'
import { DIGITS, Dice, LOWER, UPPER } from '../harness/dice.js'

export interface Planted {
  readonly group: string
  readonly name: string
  readonly text: string
  /** The part of `text` that must go. */
  readonly secret: string
  /** What the sanitizer is told to hide. */
  readonly known?: string
}

type Case = Omit<Planted, 'group'>

export function plantedSecrets(seed: number): Planted[] {
  const dice = new Dice(seed)
  const groups = {
    'Provider tokens': providerTokens(dice),
    'Private keys': privateKeys(dice),
    'By context': byContext(dice),
    'Unlabelled random strings': unlabelled(dice),
    'Known values, encoded': knownValues(dice),
  }
  return Object.entries(groups).flatMap(([group, cases]) => cases.map((planted) => ({ group, ...planted })))
}

/** Whether any eight characters in a row of the secret are left, or the whole of a shorter one. */
export function leaks(output: string, secret: string): boolean {
  return secret.split('\n').some((line) => {
    const width = Math.min(8, line.length)
    return Array.from({ length: line.length - width + 1 }).some((_, at) => output.includes(line.slice(at, at + width)))
  })
}

function providerTokens(dice: Dice): Case[] {
  const json = (value: object): string => Buffer.from(JSON.stringify(value)).toString('base64url')
  const tokens: [prefix: string, secret: string][] = [
    ...['ghp_', 'gho_', 'ghs_', 'ghu_', 'npm_'].map((prefix): [string, string] => [prefix, dice.alnum(36)]),
    ['github_pat_', `${dice.alnum(22)}_${dice.alnum(59)}`],
    ['glpat-', dice.alnum(20)],
    ['AKIA', dice.from(`${UPPER}234567`, 16)],
    ['AIza', dice.alnum(35)],
    ['ya29.', dice.base64url(60)],
    ['xoxb-', `${dice.from(DIGITS, 12)}-${dice.from(DIGITS, 13)}-${dice.alnum(24)}`],
    ['https://hooks.slack.com/services/', `T${dice.from(UPPER, 8)}/B${dice.from(UPPER, 8)}/${dice.alnum(24)}`],
    ['sk_live_', dice.alnum(24)],
    ['sk-proj-', `${dice.alnum(74)}T3BlbkFJ${dice.alnum(74)}`],
    ['sk-ant-api03-', `${dice.alnum(93)}AA`],
    ['SG.', `${dice.alnum(22)}.${dice.alnum(43)}`],
    ['shpat_', dice.hex(32)],
    ['lin_api_', dice.alnum(40)],
    ['hf_', dice.from(LOWER + UPPER, 34)],
    ['pypi-AgEIcHlwaS5vcmc', dice.base64url(90)],
    ['dckr_pat_', dice.alnum(27)],
    ['dop_v1_', dice.hex(64)],
    ['dapi', dice.hex(32)],
    ['rubygems_', dice.hex(48)],
    ['sqp_', dice.hex(40)],
    ['hvs.', dice.base64url(72)],
    [`${json({ alg: 'HS256', typ: 'JWT' })}.`, `${json({ sub: dice.uuid() })}.${dice.base64url(32)}`],
  ]
  return tokens.map(([prefix, secret]) => ({ name: prefix, text: `request with ${prefix}${secret} failed`, secret }))
}

function privateKeys(dice: Dice): Case[] {
  const layouts: Record<string, (lines: string[]) => string> = {
    plain: (lines) => lines.join('\n'),
    'in a job log': (lines) => lines.map((line) => `2026-01-02T03:04:05.6789012Z ${line}`).join('\r\n'),
    'in JSON': (lines) => JSON.stringify({ pem: `${lines.join('\n')}\n` }),
    'in source code': (lines) => lines.map((line) => `  "${line}\\n" +`).join('\n'),
    'on one line': (lines) => lines.join(' '),
    'cut short': (lines) => lines.slice(0, 4).join('\n'),
  }
  return ['RSA ', 'OPENSSH ', ''].flatMap((kind) =>
    Object.entries(layouts).map(([layout, write]) => {
      const opening = kind === 'OPENSSH ' ? Buffer.from('openssh-key-v1\0').toString('base64') : 'MIIE'
      const body = (opening + dice.base64(kind === 'OPENSSH ' ? 374 : 390)).match(/.{1,64}/g) ?? []
      const marker = (edge: string): string => `-----${edge} ${kind}PRIVATE KEY-----`
      const text = write([marker('BEGIN'), ...body, marker('END')])
      return { name: `${kind}key ${layout}`, text, secret: body.join('\n') }
    }),
  )
}

/** `§` stands for a chosen password and `¤` for a generated key in hex, which nothing but its context gives away. */
const CONTEXTS = [
  'fatal: unable to access https://deploy:§@git.example/app.git',
  'git clone https://¤@git.example/app.git',
  'postgres://app:§@db.example:5432/app',
  'redis://:§@cache.example:6379',
  'mongodb+srv://app:§@cluster.example/app',
  'app:§@tcp(db.example:3306)/app',
  'GET https://api.example/v1/items?page=2&access_token=¤&sort=name',
  'GET https://api.example/v1/maps?key=¤',
  'https://bucket.example/a.zip?X-Amz-Expires=60&X-Amz-Signature=¤',
  'https://blob.example/a.zip?sv=2024&sig=¤&se=2026',
  '> Authorization: Bearer ¤',
  'AUTHORIZATION: basic ¤',
  "headers: { authorization: '¤' }",
  'curl -H "X-Api-Key: ¤" https://api.example',
  'PRIVATE-TOKEN: ¤',
  'Cookie: theme=dark; sid=¤',
  '< Set-Cookie: session=¤; Path=/; HttpOnly',
  'export DB_PASSWORD=§',
  'PGPASSWORD="§" psql',
  '  DEPLOY_TOKEN: ¤',
  'DATADOG_KEY=¤',
  'aws_secret_access_key = ¤',
  'spring.datasource.password=§',
  '//registry.example/:_authToken=¤',
  '{"user":"app","password":"§"}',
  '{\\"client_secret\\": \\"§\\"}',
  '{"name": "DB_PASSWORD", "value": "§"}',
  "{'api_key': '¤'}",
  "os.environ['SECRET_KEY'] = '§'",
  "const apiKey = '¤'",
  ':password => "§"',
  '    password: §',
  'password: "correct horse §"',
  'Config(user=app, password=§)',
  '<password>§</password>',
  '<add key="ApiKey" value="¤" />',
  '<server user="app" password="§"/>',
  'Server=db.example;User Id=app;Password=§;Encrypt=true',
  'Driver={SQL};Uid=app;Pwd=§;',
  'AccountName=app;AccountKey=¤;EndpointSuffix=example',
  'deploy --password § --verbose',
  'deploy --token=¤',
  'mvn -Dsonar.token=¤ verify',
  'keytool -storepass § -list',
  'curl -sS -u app:§ https://api.example',
  'mysql -h db.example -u app -p§ app',
  'docker login -u app -p § registry.example',
  'machine git.example login app password §',
  "CREATE USER app WITH PASSWORD '§';",
  'echo "::add-mask::§"',
]

function byContext(dice: Dice): Case[] {
  return CONTEXTS.map((name) => {
    const secret = name.includes('§') ? dice.password() : dice.hex(32)
    return { name, text: name.replace(/[§¤]/, secret), secret }
  })
}

function unlabelled(dice: Dice): Case[] {
  const secrets = {
    '32 letters and digits': dice.alnum(32),
    '48 letters and digits': dice.alnum(48),
    '40 of base64': dice.base64(30),
    '88 of base64': dice.base64(64),
    '43 of base64url': dice.base64url(32),
    '52 of base32': dice.from(`${LOWER}234567`, 52),
  }
  return Object.entries(secrets).map(([name, secret]) => ({ name, text: `using ${secret} for the upload`, secret }))
}

function knownValues(dice: Dice): Case[] {
  const known = `it's ${dice.from(LOWER, 9)}&"${dice.from(LOWER, 9)}"?~`
  const bytes = Buffer.from(known)
  const inside = (prefix: string): [text: string, secret: string] => {
    const text = Buffer.from(`${prefix}${known}:end`).toString('base64')
    return [text, text.slice(8, -8)]
  }
  const forms: Record<string, string | [text: string, secret: string]> = {
    literal: known,
    JSON: JSON.stringify(known).slice(1, -1),
    URL: encodeURIComponent(known),
    form: new URLSearchParams({ '': known }).toString().slice(1),
    XML: known.replace('&', '&amp;').replaceAll('"', '&quot;').replace("'", '&apos;'),
    SQL: known.replace("'", "''"),
    'upper case': known.toUpperCase(),
    Python: known.replace("'", "\\'"),
    'shortened by pytest': `${known.slice(0, 12)}...${known.slice(-13)}`,
    Buffer: inspect(bytes).slice('<Buffer '.length, -1),
    "a Buffer's JSON": bytes.join(','),
    hex: bytes.toString('hex'),
    base64: bytes.toString('base64'),
    base64url: bytes.toString('base64url'),
    'base64 after four bytes': inside('app:'),
    'base64 after five bytes': inside('user:'),
    'split by colour': [`${known.slice(0, 15)}\x1b[1;31m${known.slice(15)}\x1b[0m`, known],
  }
  return Object.entries(forms).map(([name, form]) => {
    const [text, secret] = typeof form === 'string' ? [form, form] : form
    return { name, text: `got ${text} back`, secret, known }
  })
}
