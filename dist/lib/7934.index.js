export const id = 7934;
export const ids = [7934];
export const modules = {

/***/ 78063:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FX: () => (/* binding */ isConfidential),
/* harmony export */   U9: () => (/* binding */ isLoopback),
/* harmony export */   pw: () => (/* binding */ connectionFrom),
/* harmony export */   rO: () => (/* binding */ withDefaults)
/* harmony export */ });
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77030);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_net__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87206);


/** Derives a missing URL from the other one, so that an Enterprise token is never sent to github.com. */
function connectionFrom(env, token) {
    const api = parseAddress('GITHUB_API_URL', env.GITHUB_API_URL);
    const server = parseAddress('GITHUB_SERVER_URL', env.GITHUB_SERVER_URL) ?? serverOf(api);
    return { apiUrl: baseUrl(api ?? apiOf(server)), serverUrl: baseUrl(server), token: parseToken(token) };
}
function isLoopback({ hostname }) {
    return (0,node_net__WEBPACK_IMPORTED_MODULE_0__.isIPv4)(hostname) ? hostname.startsWith('127.') : /^\[::1\]$|(?:^|\.)localhost$/.test(hostname);
}
/** Whether a request to the URL is encrypted, or never leaves this machine. */
function isConfidential(url) {
    return url.protocol === 'https:' || (url.protocol === 'http:' && isLoopback(url));
}
function parseAddress(variable, value = '') {
    if (value.trim() === '')
        return undefined;
    // The value is never quoted, as it may hold a password.
    const invalid = (problem) => new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .RefailError */ .oC('input', `${variable} ${problem}`);
    if (!URL.canParse(value))
        throw invalid('is not a URL. It should look like https://github.example.com.');
    const url = new URL(value);
    if (url.username || url.password)
        throw invalid('has credentials in it. Remove them, and pass a token instead.');
    if (!isConfidential(url))
        throw invalid('must start with https://. Plain HTTP is accepted for loopback only.');
    if (url.search || url.hash)
        throw invalid('must not have a query or a fragment.');
    return url;
}
function parseToken(value = '') {
    const token = value.trim();
    if (/^[!-~]*$/.test(token))
        return token || undefined;
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .RefailError */ .oC('input', 'The token has spaces or other characters that no GitHub token has. Copy it again.');
}
/** github.com and Enterprise Cloud have the API on a host of its own; Enterprise Server has it under a path. */
function apiOf(server) {
    const isCloud = server.hostname === 'github.com' || server.hostname.endsWith('.ghe.com');
    return new URL(isCloud ? `https://api.${server.host}` : `${baseUrl(server)}/api/v3`);
}
function serverOf(api = new URL('https://api.github.com')) {
    const address = baseUrl(api);
    return new URL(address.endsWith('/api/v3') ? address.slice(0, -'/api/v3'.length) : address.replace('//api.', '//'));
}
function baseUrl(url) {
    return `${url.origin}/${url.pathname.split('/').filter(Boolean).join('/')}`.replace(/\/$/, '');
}
function withDefaults(options) {
    const { signal, logger, timeoutMs = 20_000, waitUnitMs = 1000 } = options;
    return { signal, logger, timeoutMs, waitUnitMs };
}


/***/ }),

/***/ 93165:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ unicodeEscape),
/* harmony export */   X: () => (/* binding */ formsOf)
/* harmony export */ });
const XML_ENTITIES = {
    '&': '&amp;',
    '<': '&lt;',
    '>': '&gt;',
    '"': '&quot;',
    "'": '&apos;',
};
/** Shorter parts of a value would hide ordinary words. */
const SHORTEST_PART = 6;
/** A short word in another case is more likely a name, such as `POSTGRES_USER`, than the secret. */
const PLAIN_WORD = /^[a-z]{1,11}$/i;
/** Every way in which a secret is likely to be printed: all that the runner masks, either case, hex and base64. */
function formsOf(secret) {
    const lines = secret.split(/[\r\n]+/).map((line) => line.trim());
    const wholes = new Set([secret, secret.trim(), secret.trim().replace(/^"(.+)"$/s, '$1')]);
    const encoded = [...wholes, ...lines].flatMap((value) => [
        ...escapedForms(value),
        ...recasedForms(value),
        ...binaryForms(value),
    ]);
    return new Set([...encoded, ...powerShellParts(secret)].flatMap((form) => form.split(/[\r\n]+/)));
}
function escapedForms(value) {
    const json = JSON.stringify(value).slice(1, -1);
    const xml = value.replace(/[&<>"']/g, (character) => XML_ENTITIES[character] ?? character);
    return [
        value,
        value.replaceAll('"', '\\"'),
        value.replaceAll("'", "''"),
        value.replace(/['\\]/g, '\\$&'),
        Buffer.from(value).toString('latin1'),
        value.replaceAll("'", "'\\''"),
        json,
        json.replaceAll('/', '\\/'),
        json.replace(/[^ -~]/g, unicodeEscape),
        json.replace(/[<>&]/g, unicodeEscape),
        xml,
        xml.replaceAll('&apos;', '&#39;'),
        ...percentForms(value),
    ];
}
function recasedForms(value) {
    return PLAIN_WORD.test(value) ? [] : [value.toUpperCase(), value.toLowerCase()];
}
/** A character as JSON's `\u` escapes, one for each of its UTF-16 code units. */
function unicodeEscape(character) {
    return character.replace(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}
/** Libraries disagree on which characters need escaping, and on the case of the digits. */
function percentForms(value) {
    const wellFormed = Buffer.from(value).toString();
    const component = encodeURIComponent(wellFormed);
    const strict = component.replace(/[!'()*]/g, (character) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`);
    return [
        encodeURI(wellFormed),
        component,
        strict,
        strict.replaceAll('%2F', '/'),
        strict.replaceAll('%20', '+'),
        strict.replace(/%../g, (escape) => escape.toLowerCase()),
        new URLSearchParams({ v: wellFormed }).toString().slice('v='.length),
    ];
}
function binaryForms(value) {
    const bytes = Buffer.from(value);
    const hex = bytes.toString('hex');
    const base64 = [0, 1, 2].flatMap((skipped) => {
        const rest = bytes.subarray(skipped);
        const padded = rest.toString('base64');
        // Inside a longer text, the last character also holds bits of whatever follows.
        return [padded, padded.slice(0, Math.floor((rest.length * 8) / 6))];
    });
    const base64url = base64.map((form) => form.replaceAll('+', '-').replaceAll('/', '_'));
    return value.length < 4 ? [] : [hex, hex.toUpperCase(), ...base64, ...base64url].filter(isLongEnough);
}
/** PowerShell's errors break a value at `&`, and print the sides apart. */
function powerShellParts(secret) {
    const ampersand = secret.includes('&+') ? secret.indexOf('&+') + 1 : secret.lastIndexOf('&');
    if (ampersand < 0)
        return [];
    const after = secret.slice(ampersand + 1);
    return [secret.slice(0, ampersand + 1), secret.includes('&+') ? after.slice(1) : after].filter(isLongEnough);
}
function isLongEnough(part) {
    return part.length >= SHORTEST_PART;
}


/***/ }),

/***/ 33055:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ findRandomStrings),
/* harmony export */   E: () => (/* binding */ looksRandom)
/* harmony export */ });
/** For each letter from a to z, the letters that often follow it in English and in identifiers. */
const FOLLOWERS = ('bcdfgiklmnprstuvwxy aeijlorsuy acehiklorstuy abdeilorsuy acdefgilmnpqrstvwxy aefilorstuy aeghilnorsu aeimortuy ' +
    'abcdefglmnoprstvxz aeosu aeins adefilostuvy abeilmopsuy acdefgiklnopstuvy abcdfgiklmnoprstuvwx aehiloprstuy lu ' +
    'acdefgiklmnoprstuvy acehiklmopqstuwy acehilmoprstuy abcdefgilmnprst aeio aehinors aceipt elmnpst aeio').split(' ');
const SHORTEST = 20;
const RUN = /[A-Za-z0-9+/_-]{20,}={0,2}/g;
/** Rules out most paths and names cheaply. */
const MAY_BE_RANDOM = /[A-Z]|^[a-z0-9]{32}/;
const HEX_RUN = /[0-9a-f]{8,}|[0-9A-F]{8,}/g;
const CHUNK = /[A-Za-z0-9]{20,}/g;
const DIGEST = /^(?:sha(?:1|224|256|384|512)|md5)-/i;
const DIGEST_LABEL = /(?:\bh1:|(?:sha-?\d{1,3}|md5|digest|checksum|integrity|hash|etag|fingerprint)\W{1,4})$/i;
/** Mangled symbols, as C++, Rust and Swift compilers write them. */
const MANGLED_SYMBOL = /^_{1,2}(?:Z[A-Z\d]|R[A-Z])|^\$[sS][\dsS]/;
const ALPHABET = /abcdefgh|ABCDEFGH/;
/** Unlabelled strings that only a random generator would write. Hex is left: a key cannot be told from a digest. */
function* findRandomStrings(line) {
    if (line.search(RUN) < 0)
        return;
    const firstUrl = line.indexOf('://');
    for (const { 0: run, index: start } of line.matchAll(RUN)) {
        if (!MAY_BE_RANDOM.test(run))
            continue;
        const end = start + run.length;
        const before = line.slice(Math.max(0, start - 16), start);
        if (isDigestOrSymbol(run, before) || isFileName(before, line.slice(end, end + 7)))
            continue;
        if (!isPath(run, before) && (looksRandom(run) || looksRandomInOneCase(run)))
            yield { start, end };
        else if (!run.includes('/') || (firstUrl >= 0 && firstUrl < start))
            yield* randomChunks(run, start);
    }
}
function isDigestOrSymbol(run, before) {
    return DIGEST.test(run) || DIGEST_LABEL.test(before) || MANGLED_SYMBOL.test(before.endsWith('$') ? `$${run}` : run);
}
/** Recognises a file name by its extension or by a Windows path's backslashes. Escapes such as `\n` do not count. */
function isFileName(before, after) {
    return /^\.[a-z][a-z\d]{0,4}\b/.test(after) || (before.endsWith('\\') && /^\\(?![nrt"]|$)/.test(after));
}
/** Temporary folders have random names, but the folders and hosts above them do not. */
function isPath(run, before) {
    const plainFolders = run.split('/').filter((part) => /^[a-z_-]{3,}$/.test(part));
    return plainFolders.length >= 2 || /^\/[a-z]{3,}\//.test(run) || (before.endsWith('.') && /^[a-z]{2,}\//.test(run));
}
function* randomChunks(run, offset) {
    for (const { 0: chunk, index } of run.matchAll(CHUNK)) {
        if (looksRandom(chunk))
            yield { start: offset + index, end: offset + index + chunk.length };
    }
}
function looksRandom(text) {
    const isMixedCase = /[a-z]/.test(text) && /[A-Z]/.test(text);
    return text.length >= SHORTEST && isMixedCase && isSurprising(text.replace(HEX_RUN, '-'));
}
/** Finds base32 and base36 keys. Shorter strings, and those with separators, are often just generated names. */
function looksRandomInOneCase(text) {
    return /^(?:[a-z0-9]{32,}|[A-Z0-9]{32,}=*)$/.test(text) && isSurprising(text.replace(HEX_RUN, '-'));
}
function isSurprising(text) {
    return surprise(text) >= Math.max(5, text.length / 6) && new Set(text).size >= 12 && !ALPHABET.test(text);
}
/**
 * Roughly the log-odds that neighbouring characters were drawn at random rather than written. Entropy cannot tell:
 * a long identifier has as many distinct characters as a key.
 */
function surprise(text) {
    let total = 0;
    for (let index = 1; index < text.length; index++)
        total += surpriseOfPair(text.charAt(index - 1), text.charAt(index));
    return total;
}
function surpriseOfPair(first, second) {
    const [from, to] = [classOf(first), classOf(second)];
    if (from === 'other' || to === 'other' || (from === 'digit' && to === 'digit'))
        return -0.5;
    if (from !== to && !(from === 'upper' && to === 'lower'))
        return 1;
    const followers = FOLLOWERS[first.toLowerCase().charCodeAt(0) - 'a'.charCodeAt(0)] ?? '';
    return followers.includes(second.toLowerCase()) ? -1 : 2;
}
function classOf(character) {
    if (character >= 'a' && character <= 'z')
        return 'lower';
    if (character >= 'A' && character <= 'Z')
        return 'upper';
    return character >= '0' && character <= '9' ? 'digit' : 'other';
}


/***/ }),

/***/ 66221:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EW: () => (/* binding */ isHarmless),
/* harmony export */   KL: () => (/* binding */ isVariableName),
/* harmony export */   oW: () => (/* binding */ secrecyOf),
/* harmony export */   w2: () => (/* binding */ isSecretValue)
/* harmony export */ });
/* harmony import */ var _randomness_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33055);

const PASSWORD = /(?:password|passwd|passphrase|secret|(?:db|user|admin|root|smtp|ssh|store|key|proxy)_?(?:pass|pwd|pw))$/;
const CREDENTIAL = /(?:api|(?:^|_)(?:app|access|auth|account|bearer|client|consumer|deploy|encryption|github|id|license|master|private|refresh|secret|security|session|shared|signing|storage|subscription))_?(?:key|token)(?:_base|_data)?$/;
const AMBIGUOUS = /(?:token|(?:^|_)(?:auth|credentials?|creds|pass|pwd|pw|pat|jwt|hmac|session_?id))$/;
const PUBLIC_KEY = /(?:^|_)(?:cache|public|pub|primary|foreign|sort|partition|project|object|s3|restore|idempotency)_key$/;
/** What a name, in any casing, says about its value. Only the end counts: `TOKEN_FILE` holds no token. */
function secrecyOf(name) {
    const words = name
        .replace(/([a-z0-9])([A-Z])/g, '$1_$2')
        .replace(/[.-]/g, '_')
        .toLowerCase()
        .replace(/(?:_(?:b64|base64|value|json|pem|prod|production|staging|dev|ci)|_?\d{1,2})$/, '');
    if (PASSWORD.test(words) || CREDENTIAL.test(words))
        return 'certain';
    if (AMBIGUOUS.test(words))
        return isVariableName(name) && /(?:token|_pass|_pwd|_pat)$/.test(words) ? 'certain' : 'likely';
    return isVariableName(name) && words.endsWith('_key') && !PUBLIC_KEY.test(words) ? 'likely' : undefined;
}
/** Whether a name is spelled like an environment variable. */
function isVariableName(name) {
    return /^[A-Z][A-Z0-9_]*$/.test(name);
}
const REFERENCE = /^(?:\$[{(]|\$(?:env:)?(?:[A-Z_][A-Z0-9_]*|[a-z_]+|\d)$|%\w+%$|%[sv]$|\{\{|#?\{[\w.]*\}$|<[^<>]*>$)/;
const PLACEHOLDER = /^(?:[\W_]*|x+|\[?(?:redacted|hidden|masked|filtered|secure|protected)\]?)$/i;
const STATE = /^(?:true|false|yes|no|on|off|null|nil|none|undefined|empty|unset|set|present|absent|missing|required|optional|invalid|expired|enabled|disabled|read|write|inherit|ok|passed|failed|error|skipped|\d{1,3})$/i;
const TYPE = /^&?(?:str|string|bytes|bool|boolean|int|number|any|unknown|object|SecretStr)$/i;
const PATH = /^(?:(?:~|\.{1,2})?\/[\w.@-]+(?:\/[\w.@-]*)*|[A-Za-z]:\\.*)$/;
/** Whether a value says where a secret is, or that there is none, rather than being one. */
function isHarmless(value) {
    if ([REFERENCE, PLACEHOLDER, STATE, TYPE].some((pattern) => pattern.test(value)))
        return true;
    if (isVariableName(value))
        return value.includes('_') && !/\d/.test(value) && secrecyOf(value) !== undefined;
    return PATH.test(value) && !(0,_randomness_js__WEBPACK_IMPORTED_MODULE_0__/* .looksRandom */ .E)(value);
}
function isSecretValue(value, secrecy) {
    return !isHarmless(value) && (secrecy === 'certain' || looksGenerated(value));
}
/** Whether a value looks generated, and not like a word, a number, a version or a file name. */
function looksGenerated(value) {
    if (value.length < 8 || /\s|^v?\d+\.\d|^[\w/.-]+\.[a-z]{1,4}(?::\d+){0,2}$/.test(value))
        return false;
    return (/\d/.test(value) && /[A-Za-z]/.test(value)) || (0,_randomness_js__WEBPACK_IMPORTED_MODULE_0__/* .looksRandom */ .E)(value);
}


/***/ }),

/***/ 92122:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bk: () => (/* binding */ parseEndpoint),
/* harmony export */   MW: () => (/* binding */ hostRuleSchema),
/* harmony export */   PW: () => (/* binding */ isAddress),
/* harmony export */   Pt: () => (/* binding */ parseAuthority),
/* harmony export */   T0: () => (/* binding */ formatEndpoint),
/* harmony export */   Vz: () => (/* binding */ spellAsRule),
/* harmony export */   X5: () => (/* binding */ endpointOf),
/* harmony export */   a5: () => (/* binding */ portsOf),
/* harmony export */   hU: () => (/* binding */ covers),
/* harmony export */   sG: () => (/* binding */ ruleFor),
/* harmony export */   sm: () => (/* binding */ isSameEndpoint)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42047);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88532);

const WEB_PORTS = [443, 80];
const AUTHORITY = /^(\[[\da-f:.]{2,45}\]|[\p{L}\p{M}\p{N}_.-]{1,254})(?::(\d{1,5}))?$/iu;
const LABEL = /^(?!-)[a-z\d_-]{1,63}(?<!-)$/;
/** Matches a top-level domain, or a country's public second-level domain such as `co.uk`. */
const PUBLIC_SUFFIX = /^(?:[^.]+|(?:ac|co|com|edu|gov|ne|net|or|org)\.[a-z]{2})$/;
/** Parses one entry of the `allow-hosts` setting. */
const hostRuleSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().transform((text, context) => {
    const rule = parseRule(text.trim());
    if (typeof rule !== 'string')
        return rule;
    context.addIssue(rule);
    return zod__WEBPACK_IMPORTED_MODULE_1__/* .NEVER */ .tm;
});
/** Returns the rule or an error message. A URL may hold a password, so the message quotes only validated parts. */
function parseRule(text) {
    if (text.includes('://')) {
        const endpoint = URL.canParse(text) ? endpointOf(new URL(text)) : undefined;
        return `takes a host, not a URL: write ${endpoint ? spellAsRule(endpoint) : 'example.com'}`;
    }
    const isWildcard = text.startsWith('*.');
    const authority = parseAuthority(isWildcard ? text.slice(2) : text);
    if (text === '*' || (isWildcard && authority && PUBLIC_SUFFIX.test(authority.host))) {
        return 'is too broad: a wildcard needs a domain of its own, as in *.example.com';
    }
    if (!authority || (isWildcard && isAddress(authority.host))) {
        return 'is not a host: write example.com, example.com:8443, *.example.com, 192.0.2.7:8080 or [2001:db8::7]:8080';
    }
    const { host, port } = authority;
    if (host === 'localhost')
        return `names the sandbox itself: for this machine, write 127.0.0.1:${port ?? 8080}`;
    if (!isAddress(host))
        return { kind: isWildcard ? 'wildcard' : 'name', ...authority };
    if (port === undefined)
        return `needs a port, as every address does: write ${spellAsRule({ host, port: 443 })}`;
    return { kind: 'address', host, port };
}
/** Parses `host` or `host:port`. Any spelling of an IP address, such as `0x7f.1`, is converted to the canonical one. */
function parseAuthority(text) {
    const [, spelling, digits] = AUTHORITY.exec(text) ?? [];
    if (spelling === undefined || !URL.canParse(`http://${spelling}`))
        return undefined;
    const host = new URL(`http://${spelling}`).hostname.replace(/^\[|\]$|\.$/g, '');
    if (!isAddress(host) && (host.length > 253 || !host.split('.').every((label) => LABEL.test(label))))
        return undefined;
    if (digits === undefined)
        return { host };
    const port = Number(digits);
    return port >= 1 && port <= 65_535 ? { host, port } : undefined;
}
function parseEndpoint(text, defaultPort) {
    const authority = parseAuthority(text);
    return authority && { port: defaultPort, ...authority };
}
function endpointOf(url) {
    return parseEndpoint(url.host, url.protocol === 'http:' ? 80 : 443);
}
function isSameEndpoint(a, b) {
    return a.host === b.host && a.port === b.port;
}
function isAddress(canonicalHost) {
    return canonicalHost.includes(':') || /^(?:\d{1,3}\.){3}\d{1,3}$/.test(canonicalHost);
}
/** Formats `host:port`, leaving out the port when it is `defaultPort`. */
function formatEndpoint({ host, port }, defaultPort) {
    return `${host.includes(':') ? `[${host}]` : host}${port === defaultPort ? '' : `:${port}`}`;
}
/** The shortest `allow-hosts` entry that covers the endpoint. */
function spellAsRule(endpoint) {
    return !isAddress(endpoint.host) && WEB_PORTS.includes(endpoint.port) ? endpoint.host : formatEndpoint(endpoint);
}
function ruleFor({ host, port }) {
    return { kind: isAddress(host) ? 'address' : 'name', host, port };
}
function covers(rule, { host, port }) {
    return portsOf(rule, host).includes(port);
}
/** The ports of `host` that the rule allows. */
function portsOf(rule, host) {
    const coversHost = rule.kind === 'wildcard' ? host.endsWith(`.${rule.host}`) : host === rule.host;
    if (!coversHost)
        return [];
    return rule.port === undefined ? WEB_PORTS : [rule.port];
}


/***/ }),

/***/ 73079:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  DQ: () => (/* binding */ boundCredentials),
  h5: () => (/* binding */ hideGivenSecrets),
  Rt: () => (/* binding */ sanitizerFor)
});

// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
// EXTERNAL MODULE: ./src/sanitize/secret-heuristics.ts
var secret_heuristics = __webpack_require__(66221);
;// CONCATENATED MODULE: ./src/sanitize/environment.ts

/** A known value is hidden everywhere, so a short value that only might be a secret would mask ordinary words. */
const SHORTEST = 6;
const SECRET_ANYWHERE_IN_NAME = /(?:^|_)(?:TOKEN|SECRETS?|PASSWORD|PASSWD|CREDENTIALS?|API_?KEY|PRIVATE_KEY)_/i;
const ABOUT_A_SECRET = /_(?:FILE|PATH|DIR|URL|URI|ENDPOINT|HOST|NAME|ID|ARN|TYPE|SOURCE|HELPER|STORE|USER(?:NAME)?)$/i;
const SECRET_ADDRESS = /(?:WEBHOOK(?:_URL)?|COOKIE)$/i;
const USER_INFO = /:\/\/(?<user>[^\s:/@]*)(?::(?<password>[^\s/]*))?@/g;
/** The values of secret-looking variables, and the passwords inside any variable's URLs. */
function secretsInEnvironment(env) {
    const secrets = Object.entries(env).flatMap(([name, value = '']) => [
        ...(isSecretVariable(name, value) ? [value] : []),
        ...credentialsInUrls(value),
    ]);
    return [...new Set(secrets)].filter((secret) => secret.length >= SHORTEST);
}
function isSecretVariable(name, value) {
    if ((0,secret_heuristics/* isHarmless */.EW)(value))
        return false;
    if (SECRET_ADDRESS.test(name) || (0,secret_heuristics/* secrecyOf */.oW)(name) === 'certain' || (0,secret_heuristics/* secrecyOf */.oW)(name.toUpperCase()) === 'certain')
        return true;
    if (SECRET_ANYWHERE_IN_NAME.test(name))
        return !ABOUT_A_SECRET.test(name) && /\D/.test(value);
    return (0,secret_heuristics/* secrecyOf */.oW)(name.toUpperCase()) === 'likely' && (value.length >= 12 || (0,secret_heuristics/* isSecretValue */.w2)(value, 'likely'));
}
function credentialsInUrls(value) {
    return [...value.matchAll(USER_INFO)].flatMap((match) => {
        const { user = '', password = '' } = match.groups ?? {};
        // `postgres:postgres` keeps nothing secret, and hiding it would hide the database's name everywhere.
        const credentials = password === user || (0,secret_heuristics/* isHarmless */.EW)(password) ? [] : [password, percentDecoded(password)];
        return user.length >= 20 && (0,secret_heuristics/* isSecretValue */.w2)(user, 'likely') ? [user, ...credentials] : credentials;
    });
}
function percentDecoded(text) {
    try {
        return decodeURIComponent(text);
    }
    catch (error) {
        if (error instanceof URIError)
            return text;
        throw error;
    }
}

// EXTERNAL MODULE: ./node_modules/zod/v4/core/json-schema-processors.js
var json_schema_processors = __webpack_require__(98439);
// EXTERNAL MODULE: ./src/model/report.ts
var report = __webpack_require__(55235);
;// CONCATENATED MODULE: ./src/sanitize/data.ts


/** The report's field names and enum values are never masked, even when a password happens to be `test`. */
const FIELD_NAME = /^[a-z][A-Za-z]{0,23}$/;
let enumWords;
/** A copy of a JSON-shaped value with every string sanitized. */
function sanitizeData(value, newRedactor, field = '') {
    if (typeof value === 'string')
        return isEnumWord(field, value) ? value : newRedactor().sanitize(value);
    if (Array.isArray(value)) {
        // A list of strings may be the lines of one text, with a key or a dump across them.
        if (value.every((item) => typeof item === 'string'))
            return newRedactor().sanitizeLines(value);
        return value.map((item) => sanitizeData(item, newRedactor));
    }
    if (typeof value !== 'object' || value === null)
        return value;
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [
        FIELD_NAME.test(key) ? key : newRedactor().sanitize(key),
        sanitizeData(item, newRedactor, key),
    ]));
}
function isEnumWord(field, value) {
    enumWords ??= new Set(enumFields(json_schema_processors/* toJSONSchema */.bl(report/* reportSchema */.Q)));
    return enumWords.has(`${field}=${value}`);
}
/** `field=word` for each word of each enum in a JSON Schema. */
function enumFields(schema, field = '') {
    if (typeof schema !== 'object' || schema === null)
        return [];
    if ('enum' in schema && Array.isArray(schema.enum))
        return schema.enum.map((word) => `${field}=${String(word)}`);
    return Object.entries(schema).flatMap(([key, child]) => enumFields(child, key));
}

// EXTERNAL MODULE: ./src/sanitize/disarm.ts
var disarm = __webpack_require__(14973);
;// CONCATENATED MODULE: ./src/sanitize/dump-formats.ts
/** A row stands apart from its neighbours, which keeps out timestamps, offsets and parts of words. */
const BOUNDARY = /^|[\s[({<'"=|]/.source;
const AFTER = /(?!\w|[-:.]\d)/.source;
/** The length of the shortest known value. */
const FULL_ROW_BYTES = 4;
const COMMA_OR_SPACES = /, {0,3}| {1,3}/;
function format(cell, separator, decode, cellBytes = 1) {
    const row = (more) => `(?:${cell.source})(?:(?:${separator.source})(?:${cell.source}))${more}`;
    const fullRow = row(`{${FULL_ROW_BYTES / cellBytes - 1}}\\b`);
    return {
        cell: new RegExp(cell.source, 'gi'),
        row: new RegExp(`(?<=${BOUNDARY})${row('*')}${AFTER}`, 'gi'),
        fullRow,
        decode,
    };
}
const hexByte = (cell) => [parseInt(cell.slice(-2).replace(/x/i, ''), 16)];
const littleEndian = (word) => [word & 0xff, word >> 8];
/** A line is read in every format, since its numbers alone do not say what base or byte order they have. */
const DUMP_FORMATS = [
    // Node's Buffer, `hexdump -C`, `od -t x1`, and arrays in C and Go.
    format(/0x[\da-f]{1,2}|[\da-f]{2}/, COMMA_OR_SPACES, hexByte),
    // OpenSSL and .NET.
    format(/[\da-f]{2}/, /[:-]/, hexByte),
    // Escapes in a string.
    format(/\\x[\da-f]{2}/, /(?:)/, hexByte),
    // `xxd`.
    format(/[\da-f]{4}|[\da-f]{2}/, / /, (cell) => [...Buffer.from(cell, 'hex')]),
    // `hexdump` and `od -x`.
    format(/[\da-f]{4}/, / {4}| /, (cell) => littleEndian(parseInt(cell, 16)), 2),
    // `od` and `od -b`.
    format(/[0-7]{6}/, / /, (cell) => littleEndian(parseInt(cell, 8)), 2),
    format(/[0-7]{3}/, / /, (cell) => [parseInt(cell, 8)]),
    // A Buffer's JSON, and byte arrays in most languages. Indented JSON has one number on each line.
    withFullRow(format(/\d{1,3}/, COMMA_OR_SPACES, (cell) => [Number(cell)]), / \d{1,3},$/),
    // `xxd -p`.
    {
        cell: /../g,
        row: /(?<!\S)(?:[\da-f]{2})+$/gi,
        fullRow: /[\da-f]{60}$/.source,
        decode: hexByte,
    },
    // `od -c`, which gives each character four columns.
    {
        cell: /.{4}/g,
        row: /(?<=[\da-f]{6})(?: {3}.| {2}\\.| [0-7]{3})+/gi,
        fullRow: /[\da-f]{6,8}(?: {3}.| {2}\\.| [0-7]{3}){4,16}$/.source,
        decode: (cell) => (cell.startsWith('   ') ? [cell.charCodeAt(3)] : cell[2] === '\\' ? [] : [parseInt(cell, 8)]),
    },
];
/** Every line is tested against this, so the formats share their boundary to save time. */
const FULL_ROW = new RegExp(`(?:${BOUNDARY})(?:${DUMP_FORMATS.map(({ fullRow }) => fullRow).join('|')})`, 'i');
function withFullRow(base, another) {
    return { ...base, fullRow: `${base.fullRow}|${another.source}` };
}
/** The rows that `line` holds when it is read in `format`. */
function rowsIn(line, { row, cell, decode }) {
    return [...line.matchAll(row)].map(({ 0: text, index: rowStart }) => [...text.matchAll(cell)].map(({ 0: digits, index }) => ({
        start: rowStart + index,
        end: rowStart + index + digits.length,
        bytes: decode(digits),
    })));
}

// EXTERNAL MODULE: ./src/text/mask.ts
var mask = __webpack_require__(72019);
;// CONCATENATED MODULE: ./src/sanitize/spans.ts

/** Spans that overlap or touch become one mask, so that finders need not know of each other. */
function spans_mask(line, spans) {
    let masked = '';
    let position = 0;
    for (const [index, { start, end }] of spans.toSorted((a, b) => a.start - b.start).entries()) {
        if (index === 0 || start > position)
            masked += line.slice(position, start) + mask/* MASK */.v;
        position = Math.max(position, end);
    }
    return masked + line.slice(position);
}
/** Finds the group named `secret`, which must end the match, or else the whole match. */
function matching(pattern, accepts = () => true) {
    return function* (line) {
        // `matchAll` copies its pattern, which costs more than searching a line that holds nothing.
        if (line.search(pattern) < 0)
            return;
        for (const match of line.matchAll(pattern)) {
            const secret = match.groups?.secret ?? match[0];
            const end = match.index + match[0].length;
            if (accepts(secret))
                yield { start: end - secret.length, end };
        }
    };
}

;// CONCATENATED MODULE: ./src/sanitize/visible.ts
// `^[` is how some tools store the escape character.
const COLOUR_CODE = /(?:\p{Cc}|\^\[)\[[\d;:]{0,64}[mK]/u.source;
const UNSEEN = new RegExp(`(?!\\t)(?:${COLOUR_CODE}|[\\p{Cc}\\p{Default_Ignorable_Code_Point}])`, 'gu');
/** Most lines are plain ASCII, and this is much faster to rule out than the Unicode properties. */
const MAY_HAVE_UNSEEN = /[^ -\]_-~]/;
/** A line as a reader sees it, where a secret that colour codes or zero-width characters split is whole again. */
function visibleText(line) {
    return MAY_HAVE_UNSEEN.test(line) ? line.replace(UNSEEN, '') : line;
}
/** Maps spans of `visibleText(line)` back to `line`. */
function toRawSpans(line, spans) {
    const rawIndex = [];
    let position = 0;
    for (const unseen of line.matchAll(UNSEEN)) {
        while (position < unseen.index)
            rawIndex.push(position++);
        position += unseen[0].length;
    }
    while (position < line.length)
        rawIndex.push(position++);
    return spans.map(({ start, end }) => ({ start: rawIndex[start] ?? 0, end: (rawIndex[end - 1] ?? line.length) + 1 }));
}

;// CONCATENATED MODULE: ./src/sanitize/dumps.ts



// A dump's rows are joined and decoded before they are searched. Matching the few bytes that a secret has in its first
// or last row would let hostile output guess the secret piece by piece, by watching what gets masked.
/** A megabyte of cells would take hundreds of megabytes to decode, so a longer dump is read in overlapping windows. */
const WINDOW = { lines: 1024, overlap: 64 };
/** A longer line holds a whole list, and not a row of one. */
const WIDEST_ROW = 1000;
/** Known values are held without control characters. Dropping them here too also reads UTF-16. */
const CHARACTERS = Array.from({ length: 256 }, (_, byte) => visibleText(String.fromCharCode(byte)));
/** Whether a dump may go on in the next line. */
function mayContinueDump(line) {
    return line.length <= WIDEST_ROW && FULL_ROW.test(visibleText(line));
}
/** Hides known values in hex dumps and lists of bytes. `texts` are consecutive parts of a document, in whole lines. */
function hideInDumps(texts, known) {
    if (known.isEmpty)
        return texts;
    const lines = texts
        .flatMap((text) => text.match(/[^\r\n]+/g) ?? [])
        .map((raw) => ({ visible: visibleText(raw), hidden: [] }));
    for (const dump of dumpsIn(lines))
        for (const format of DUMP_FORMATS)
            search(dump, format, known);
    if (lines.every(({ hidden }) => hidden.length === 0))
        return texts;
    let next = 0;
    return texts.map((text) => text.replace(/[^\r\n]+/g, (raw) => spans_mask(raw, toRawSpans(raw, lines[next++]?.hidden ?? []))));
}
/** Each run of full rows, with the line after it, which may hold a short last row. */
function* dumpsIn(lines) {
    let dump = [];
    for (const line of lines) {
        if (dump.length === 0 && !FULL_ROW.test(line.visible))
            continue;
        dump.push(line);
        const mayContinue = mayContinueDump(line.visible);
        if (mayContinue && dump.length < WINDOW.lines)
            continue;
        yield dump;
        dump = mayContinue ? dump.slice(-WINDOW.overlap) : [];
    }
    if (dump.length > 0)
        yield dump;
}
/** The longest row of each line belongs to the dump. Any other, such as a second buffer in a message, stands alone. */
function search(dump, format, known) {
    const joined = [];
    for (const line of dump) {
        const [longest = [], ...others] = rowsIn(line.visible, format).sort((a, b) => b.length - a.length);
        joined.push({ line, cells: longest });
        for (const cells of others)
            hideKnown([{ line, cells }], known);
    }
    hideKnown(joined, known);
}
function hideKnown(rows, known) {
    const textOf = ({ bytes }) => bytes.map((byte) => CHARACTERS[byte] ?? '').join('');
    const text = rows.map(({ cells }) => cells.map(textOf).join('')).join('');
    const found = known.find(text);
    if (found.length === 0)
        return;
    const isSecret = new Uint8Array(text.length);
    for (const { start, end } of found)
        isSecret.fill(1, start, end);
    let position = 0;
    for (const { line, cells } of rows) {
        const secret = cells.filter((cell) => isSecret.subarray(position, (position += textOf(cell).length)).includes(1));
        const [first, last, rowEnd] = [secret[0], secret.at(-1), cells.at(-1)?.end];
        if (!first || !last)
            continue;
        // Two spaces after a row start the column that shows the same bytes as text.
        const hasTextColumn = line.visible.startsWith('  ', rowEnd);
        line.hidden.push({ start: first.start, end: hasTextColumn ? line.visible.length : last.end });
    }
}

;// CONCATENATED MODULE: ./src/sanitize/dump-stream.ts


/** `hideInDumps` for lines that arrive over time. A dump's rows are held back, as a secret may end in a later one. */
class DumpStream {
    known;
    #rows = [];
    /** How many of the first rows were passed on already, and are kept for a secret that starts in them. */
    #released = 0;
    constructor(known) {
        this.known = known;
    }
    write(lines) {
        if (this.known.isEmpty)
            return lines;
        return ((0,disarm/* withoutControls */.D)(lines).match(/[^\n]*\n|[^\n]+/g) ?? []).map((line) => this.#add(line)).join('');
    }
    end() {
        const rest = hideInDumps(this.#rows, this.known).slice(this.#released);
        this.#rows = [];
        this.#released = 0;
        return rest.join('');
    }
    #add(line) {
        const mayContinue = line === '\n' ? this.#rows.length > 0 : line.endsWith('\n') && mayContinueDump(line.slice(0, -1));
        // The redactor searches whatever is not part of a longer dump.
        if (!mayContinue && this.#rows.length === 0)
            return line;
        this.#rows.push(line);
        if (!mayContinue)
            return this.end();
        if (this.#rows.length < WINDOW.lines)
            return '';
        const settled = hideInDumps(this.#rows, this.known).slice(this.#released, -WINDOW.overlap);
        this.#rows = this.#rows.slice(-2 * WINDOW.overlap);
        this.#released = WINDOW.overlap;
        return settled.join('');
    }
}

// EXTERNAL MODULE: ./src/sanitize/encodings.ts
var encodings = __webpack_require__(93165);
;// CONCATENATED MODULE: ./src/sanitize/shortened.ts
/** What test runners put in place of a long value's middle or end. The last form is unittest's. */
const ELLIPSIS = /\.{3,}|…|\[\d{1,9} chars\]/g;
/** pytest keeps 11 or 12 characters of a value's start and 13 of its end, which its summary may cut short again. */
const PART_LENGTH = 10;
const TAIL_LENGTH = 13;
/** A longer part is found as a piece of its value, with no need for an ellipsis. */
const REACH = 27;
const WORD_BEFORE = /[^\s'"]*$/;
const WORD_AFTER = /^[^\s'"]*/;
/**
 * Finds values that a tool has shortened, as in `'plain-secret...lue-123456789'`. Only a value's first and last few
 * characters are compared, and what lies between them and the ellipsis is hidden unread. Otherwise hostile output could
 * extend a public prefix one character at a time, by watching what gets masked.
 */
class ShortenedValues {
    #starts = new Set();
    #ends = new Set();
    add(value) {
        if (value.length < TAIL_LENGTH)
            return;
        this.#starts.add(value.slice(0, PART_LENGTH));
        for (const part of partsOf(value.slice(-TAIL_LENGTH)))
            this.#ends.add(part);
    }
    *find(line) {
        if (this.#starts.size === 0 || line.search(ELLIPSIS) < 0)
            return;
        for (const { 0: ellipsis, index: from } of line.matchAll(ELLIPSIS)) {
            const to = from + ellipsis.length;
            const [before, after] = [line.slice(Math.max(0, from - REACH), from), line.slice(to, to + REACH)];
            // A dot of the value itself may have been taken as part of the ellipsis.
            const start = partsOf(`${before}.`).findIndex((part) => this.#starts.has(part));
            const end = partsOf(`.${after}`).findLastIndex((part) => this.#ends.has(part));
            if (start < 0 && end < 0)
                continue;
            // When one side is recognised, the word on the other side belongs to the value too.
            const head = before.length - (start < 0 ? before.search(WORD_BEFORE) : start);
            const tail = end < 0 ? (WORD_AFTER.exec(after)?.[0].length ?? 0) : end - 1 + PART_LENGTH;
            if (head > 0)
                yield { start: from - head, end: from };
            if (tail > 0)
                yield { start: to, end: to + tail };
        }
    }
}
function partsOf(text) {
    const parts = [];
    for (let end = PART_LENGTH; end <= text.length; end++)
        parts.push(text.slice(end - PART_LENGTH, end));
    return parts;
}

;// CONCATENATED MODULE: ./src/sanitize/known-values.ts




/** A shorter value can be guessed at once, and hiding it would leave little else to read. */
const known_values_SHORTEST = 4;
const PIECE_LENGTH = 24;
const PIECE_STRIDE = 4;
/** A prime, so that all the characters of a prefix count. */
const FILTER_SIZE = 65_521;
/** A replay can ask for any number of masks. These limits hold over 100 kB of secrets. GitHub allows 48 kB in one. */
const MAX_PIECES = 500_000;
const MAX_SECRET_LENGTH = 256 * 1024;
/**
 * Values to hide, held as short overlapping pieces. That bounds the work at each position of a line, however many
 * and however long the values are, and it finds a value that a tool has wrapped or cut short.
 */
class KnownValues {
    #pieces = new Set();
    #lengthsByPrefix = new Map();
    /** Rules out most positions faster than the map can. */
    #mayStart = new Uint8Array(FILTER_SIZE);
    #shortened = new ShortenedValues();
    #overflowed = false;
    /** Whether a search has nothing to find. After an overflow every line is withheld, whatever it holds. */
    get isEmpty() {
        return this.#pieces.size === 0 || this.#overflowed;
    }
    add(secret) {
        this.#overflowed ||= secret.length > MAX_SECRET_LENGTH || this.#pieces.size > MAX_PIECES;
        if (this.#overflowed)
            return;
        for (const form of (0,encodings/* formsOf */.X)(secret)) {
            for (const printed of new Set([form, (0,disarm/* withoutControls */.D)(form)]))
                this.#addForm(visibleText(printed));
        }
    }
    find(line) {
        if (this.#overflowed)
            throw new RangeError('There are more secrets than can be held.');
        const spans = [...this.#shortened.find(line)];
        if (this.#pieces.size === 0)
            return spans;
        let prefix = prefixOf(line.slice(0, known_values_SHORTEST - 1));
        for (let start = 0; start + known_values_SHORTEST <= line.length; start++) {
            prefix = extended(prefix, line.charCodeAt(start + known_values_SHORTEST - 1));
            if (this.#mayStart[prefix % FILTER_SIZE] === 0)
                continue;
            for (const length of this.#lengthsByPrefix.get(prefix) ?? []) {
                const end = start + length;
                if (end <= line.length && this.#pieces.has(line.slice(start, end)))
                    spans.push({ start, end });
            }
        }
        return spans;
    }
    #addForm(form) {
        if (form.trim().length < known_values_SHORTEST)
            return;
        this.#shortened.add(form);
        for (let start = 0; start + PIECE_LENGTH < form.length; start += PIECE_STRIDE) {
            this.#addPiece(form.slice(start, start + PIECE_LENGTH));
        }
        this.#addPiece(form.slice(-PIECE_LENGTH));
    }
    #addPiece(piece) {
        const prefix = prefixOf(piece.slice(0, known_values_SHORTEST));
        this.#mayStart[prefix % FILTER_SIZE] = 1;
        this.#pieces.add(piece);
        this.#lengthsByPrefix.set(prefix, (this.#lengthsByPrefix.get(prefix) ?? new Set()).add(piece.length));
    }
}
/** A number for the first characters, so that most positions are ruled out without making a string. */
function prefixOf(text) {
    let prefix = 0;
    for (let index = 0; index < text.length; index++)
        prefix = extended(prefix, text.charCodeAt(index));
    return prefix;
}
/** Keeps seven bits of each of the last four characters. */
function extended(prefix, code) {
    return ((prefix << 7) | (code & 0x7f)) & 0xfffffff;
}

;// CONCATENATED MODULE: ./src/sanitize/assignments.ts

const NAME = /(?<![\w.-])(?<name>[\w.-]{2,100})/.source;
const OPERATOR = /(?<closing>\\?["']\]?)?(?<operator> {0,20}(?::=|=>|=(?![=~])|:(?!:))[ \t]{0,20})/.source;
const FLAG = /(?<![\w.-])(?<flag>--?[A-Za-z][\w-]{1,60}) {1,20}(?![-=])/.source;
const LABEL = new RegExp(`${NAME}${OPERATOR}|${FLAG}`, 'g');
const QUOTED = /(?:[bru]?(?<quote>\\?["'`]))(?<value>(?:(?!\k<quote>)(?:\\.|.))*)/y;
// A bare value may hold any punctuation, so it ends only where the next pair plainly begins.
const BARE = /(?<value><[\w -]{1,80}>(?!\w)|(?:(?![&;,][A-Za-z][\w -]{0,40}=|["'`](?!\w)|\\[n"]|<\/)\S)+)/y;
const TRAILING = new Set(',;)]}>');
/** Longer values are hidden without being examined. Examining them would make a line of nested labels quadratic. */
const LONGEST_JUDGED = 256;
const QUERY_NAME = /^(?:key|code|sig|(?:[\w-]*[_-])?signature)$/i;
const EXPRESSION = /^(?:[A-Za-z_$][A-Za-z_$]*(?:\??\.|::|->))*[A-Za-z_$]+(?:\d{0,3}[([<]|!\()|^[a-z_]+(?:\??\.[A-Za-z_]+)+!?$|^[[{(]["'{[]/;
/** Values under a secret's name: in shells, JSON, YAML, headers, queries, connection strings, source code and flags. */
function* findAssignments(line) {
    let hiddenUntil = 0;
    for (const match of line.matchAll(LABEL)) {
        const label = match.index < hiddenUntil ? undefined : labelOf(match, line);
        const span = label && secretAt(line, match.index + match[0].length, label);
        if (span === undefined)
            continue;
        hiddenUntil = span.end;
        yield span;
    }
}
function labelOf(match, line) {
    const { flag, name = flag ?? '', closing, operator = ' ' } = match.groups ?? {};
    const before = line.charAt(match.index - 1);
    const secrecy = /[?&]/.test(before) && QUERY_NAME.test(name) ? 'likely' : (0,secret_heuristics/* secrecyOf */.oW)(name);
    const isTestResult = name === 'PASS' && operator.startsWith(':');
    if (secrecy === undefined || isTestResult || name.startsWith('--no-'))
        return undefined;
    // A colon also follows files (`/etc/passwd: denied`), tests and the parts of a build target.
    const isTight = operator === ':' && !/["']/.test(line.charAt(match.index + match[0].length));
    const mayBeSubject = operator.startsWith(':') && !closing && (isTight || before === '/' || /^[Tt]est/.test(name));
    const isConnectionString = before === ';' && operator === '=' && /^pwd$/i.test(name);
    return { name, operator, secrecy: isConnectionString ? 'certain' : mayBeSubject ? 'likely' : secrecy };
}
function secretAt(line, position, label) {
    const quoted = valueAt(QUOTED, line, position);
    const span = quoted ?? withoutTrailing(line, valueAt(BARE, line, position));
    if (span === undefined || span.end - span.start > LONGEST_JUDGED)
        return span;
    const value = line.slice(span.start, span.end);
    if (!(0,secret_heuristics/* isSecretValue */.w2)(value, label.secrecy))
        return undefined;
    return quoted === undefined && isCodeOrProse(value, line.slice(span.end, span.end + 2), label) ? undefined : span;
}
function valueAt(pattern, line, position) {
    const sticky = new RegExp(pattern);
    sticky.lastIndex = position;
    const value = sticky.exec(line)?.groups?.value;
    return value === undefined ? undefined : { start: sticky.lastIndex - value.length, end: sticky.lastIndex };
}
/** A closing bracket belongs to what was opened before the name, unless the value opens one itself. */
function withoutTrailing(line, span) {
    if (span === undefined || /[<[{]/.test(line.charAt(span.start)))
        return span;
    let { end } = span;
    while (end > span.start && TRAILING.has(line.charAt(end - 1)))
        end--;
    return { start: span.start, end };
}
/** Code frames and messages put unquoted words after a secret's name all the time. */
function isCodeOrProse(value, following, { name, operator }) {
    if (EXPRESSION.test(value) && (!/[([<]/.test(value) || isCall(value, following)))
        return true;
    if (!/^[A-Za-z_]+[.:]?$/.test(value) || (0,secret_heuristics/* isSecretValue */.w2)(value, 'likely'))
        return false;
    if (operator === '=' && (0,secret_heuristics/* isVariableName */.KL)(name))
        return false;
    const isSentence = operator.endsWith(' ') && /^ [A-Za-z'"`|=]/.test(following);
    const isArgument = /^(?:[,)]|;$)/.test(following);
    const isVariable = value === name || (operator.includes('=') && /_|[a-z][A-Z]/.test(value) && (0,secret_heuristics/* secrecyOf */.oW)(value) !== undefined);
    return (isSentence && operator !== ' ') || isArgument || isVariable || (operator === ' ' && isLinkingWord(value));
}
/** A password may hold an opening bracket, but seldom a closing one or a quote to go with it. */
function isCall(value, following) {
    return /[([<]$|[)\]>]/.test(value) || /^[)\]>,"'`]/.test(following);
}
/** Whether a word is one that usually follows a flag in a sentence about that flag. */
function isLinkingWord(word) {
    return /^(?:and|argument|flag|for|in|instead|is|must|on|option|or|requires|to|via|was|when|with|[A-Z_]+)\.?$/.test(word);
}

;// CONCATENATED MODULE: ./src/sanitize/context.ts



const certain = (pattern) => matching(pattern, (value) => (0,secret_heuristics/* isSecretValue */.w2)(value, 'certain'));
const likely = (pattern) => matching(pattern, (value) => (0,secret_heuristics/* isSecretValue */.w2)(value, 'likely'));
/** Places that hold a credential without naming it. */
const POSITIONS = [
    // The last `@` ends a password, as people leave the others unescaped.
    certain(/:\/\/[^\s:/@"']{0,256}:(?!\d{1,5}[/?#])(?<secret>(?:(?!:\/\/)[^\s"'<>]){1,2048})(?=@[\w[$])/g),
    likely(/:\/\/(?<secret>[\w.~%-]{20,2048})(?=(?::[\w-]{0,20})?@)/g),
    certain(/:(?<secret>[^\s@]{1,256})(?=@(?:tcp|unix)\()/g),
    certain(/authorization\\?["']?\]? ?[:=]>? ?\[?\\?["']?(?:basic|bearer|token|negotiate|ntlm|apikey|bot) (?<secret>[^\s"'`\\,]+)/gi),
    likely(/authorization\\?["']?\]? ?[:=]>? ?\\?["']?(?<secret>[\w.~+/=-]+)(?![^\s"'\\,])/gi),
    likely(/\b(?:[Bb]earer|Signature=) ?(?<secret>[\w.~+/=-]{16,})/g),
    matching(/\bcookie\\?["']?[:=] ?\[?\\?["']?(?<secret>[\w.-]{1,100}=(?!\$)(?:="[^"]{0,4096}"|[^"'\\])+)/gi),
    certain(/(?:\bcurl\b.{0,300}? -u|--(?:proxy-)?user)[ =]?["']?[^\s:"']{0,100}:(?!\/\/|\d+(?![^\s"']))(?<secret>[^\s"']+)/g),
    certain(/\b(?:mysql|mariadb)[a-z]{0,8} (?:.{0,200}? )?-p["']?(?<secret>[^\s"']+)/g),
    certain(/\b(?:sshpass|(?:docker|podman|az|oc|registry) login) (?:.{0,200}? )?-p ?["']?(?<secret>[^\s"']+)/g),
    certain(/\bredis-cli (?:.{0,200}? )?-a ["']?(?<secret>[^\s"']+)/g),
    certain(/\blogin \S{1,100} password (?<secret>\S+)(?= *$| machine )/g),
    certain(/\b(?:IDENTIFIED BY|PASSWORD) '(?<secret>[^']+)/g),
    likely(/\b(?:config|configure) set \S{0,200}?(?:[Tt]oken|password|_key) ["']?(?<secret>[^\s"']+)/g),
    certain(/(?:::add-mask::|##\[add-mask\])(?<secret>[^"']+)/g),
];
/** A name and its value as neighbours: XML elements, and pairs of attributes or fields. */
const PAIRS = [
    /<(?:\w{1,20}:)?(?<name>[\w.-]{2,100})(?: [^<>]{0,200})?>(?:<!\[CDATA\[)?(?<value>[^<]+?)(?=\]\]>|<\/)/g,
    /\b(?:name|key)["']?[:=] ?["'](?<name>[\w.-]{2,100})["'],? ?["']?value["']?[:=] ?["'](?<value>[^"']+)/gi,
];
/** Most lines have none of these words, and skip the slower search for secrets' names. */
const NAME_HINT = /pass|pw|secret|token|key|auth|cred|sig|code=|jwt|hmac|sess|pat\b/i;
const CONTEXTS = [
    ...POSITIONS,
    (line) => (NAME_HINT.test(line) ? [...findAssignments(line), ...findPairs(line)] : []),
];
function* findPairs(line) {
    for (const match of PAIRS.flatMap((pattern) => [...line.matchAll(pattern)])) {
        const { name = '', value = '' } = match.groups ?? {};
        const secrecy = (0,secret_heuristics/* secrecyOf */.oW)(name);
        const end = match.index + match[0].length;
        if (secrecy !== undefined && (0,secret_heuristics/* isSecretValue */.w2)(value, secrecy))
            yield { start: end - value.length, end };
    }
}

;// CONCATENATED MODULE: ./src/sanitize/private-keys.ts
const MARKER = /-{4,5} ?(?<edge>BEGIN|END) [A-Z0-9 ]{0,30}PRIVATE KEY(?: BLOCK)? ?-{4,5}/g;
const ARMOUR_HEADER = /\b(?:Proc-Type|DEK-Info|Version|Comment): |^\W*$|^\S+Z $/;
const BASE64 = /[A-Za-z0-9+/=]+/g;
/** Around a key's lines, logs put timestamps and gutters, and source code puts quotes and escapes. */
const AFTER_BODY = /^(?:\\[rn]|[^A-Za-z0-9]){0,12}$/;
const FULL_LINE = 40;
/**
 * Follows PEM, OpenSSH and PGP keys from line to line, so it must see each line once and in order. A key ends at the
 * first line that cannot belong to it: a message that only names the marker must not swallow the rest of a log.
 */
function privateKeyFinder() {
    let state = 'outside';
    function* markers(line) {
        let start = state === 'outside' ? undefined : 0;
        for (const marker of line.matchAll(MARKER)) {
            start ??= marker.index;
            if (marker.groups?.edge === 'BEGIN')
                continue;
            yield { start, end: marker.index + marker[0].length };
            start = undefined;
        }
        state = start === undefined ? 'outside' : 'opened';
        if (start !== undefined)
            yield { start, end: line.length };
    }
    return (line) => {
        if (line.includes('PRIVATE KEY') && line.search(MARKER) >= 0)
            return [...markers(line)];
        if (state === 'outside' || ARMOUR_HEADER.test(line))
            return [];
        const body = bodyOf(line);
        const length = body === undefined ? 0 : body.end - body.start;
        const isLastLine = state === 'body' && length % 4 === 0;
        state = length >= FULL_LINE ? 'body' : isLastLine ? 'opened' : 'outside';
        return body === undefined || state === 'outside' ? [] : [body];
    };
}
/** The base64 that ends the line. */
function bodyOf(line) {
    const runs = [...line.matchAll(BASE64)].map((run) => ({ start: run.index, end: run.index + run[0].length }));
    return runs.slice(-3).find(({ end }) => AFTER_BODY.test(line.slice(end)));
}

// EXTERNAL MODULE: ./src/sanitize/randomness.ts
var randomness = __webpack_require__(33055);
;// CONCATENATED MODULE: ./src/sanitize/token-shapes.ts

/** Each shape ends in one unbounded run at most, so a search backtracks very little. */
const SHAPES = {
    age: /AGE-SECRET-KEY-1[0-9A-Z]{50,}/,
    alibaba: /LTAI[0-9A-Za-z]{16,}/,
    atlassian: /AT[AC]TT3[\w=-]{30,}/,
    aws: /(?:AKIA|ASIA|ABIA|ACCA)[0-9A-Z]{16}(?![0-9A-Za-z])/,
    cratesIo: /cio(?=[a-z]{0,31}[A-Z0-9])[0-9A-Za-z]{32}(?![0-9A-Za-z])/,
    databricks: /dapi[0-9a-f]{32,}/,
    digitalOcean: /do[opr]_v1_[0-9a-f]{64}/,
    docker: /dckr_[op]at_[\w-]{20,}/,
    doppler: /dp\.(?:pt|st|sa|ct)\.[\w.-]{30,}/,
    gitlab: /gl(?:pat|dt|rt|ptt|cbt|oas|ft|soat|agent)-[\w.-]{19,}[\w-]/,
    google: /AIza[\w-]{35,}|ya29\.[\w.-]{20,}|GOCSPX-[\w-]{20,}/,
    grafana: /glsa_\w{30,}|glc_[\w+/=]{30,}/,
    groq: /gsk_[0-9A-Za-z]{40,}/,
    huggingFace: /hf_[0-9A-Za-z]{30,}/,
    jwt: /eyJ[\w-]{8,}(?:\.[\w-]+){0,4}/,
    linear: /lin_api_[0-9A-Za-z]{30,}/,
    mailchimp: /[0-9a-f]{32}-us\d{1,2}\b/,
    npm: /npm_[0-9A-Za-z]{30,}/,
    nuget: /oy2[0-9a-z]{43,}/,
    onePassword: /ops_eyJ[\w+/=-]{30,}/,
    openAiAndAnthropic: /sk-(?:(?:proj|svcacct|admin|ant|or)-[\w-]{20,}|[0-9A-Za-z]{32,})/,
    postman: /PMAK-[0-9a-f-]{50,}/,
    pulumi: /pul-[0-9a-f]{40}/,
    pypi: /pypi-Ag[\w-]{30,}/,
    rubyGems: /rubygems_[0-9a-f]{48}/,
    sendGrid: /SG\.[\w-]{16,32}\.[\w-]{30,}/,
    sentry: /sntry[su]_[\w+/=]{30,}/,
    shopify: /shp(?:at|ca|pa|ss)_[0-9A-Za-z]{32,}/,
    slack: /(?:xox[a-z]|xapp)-\d[\w-]{10,}/,
    sonar: /sq[apu]_[0-9a-f]{40}/,
    square: /sq0(?:atp|csp)-[\w-]{22,}/,
    stripe: /[rs]k_(?:live|test)_[0-9A-Za-z]{16,}|whsec_[0-9A-Za-z+/]{24,}/,
    supabase: /sbp_[0-9a-f]{40}|sb_secret_[\w-]{20,}/,
    tailscale: /tskey-[\w-]{20,}/,
    telegram: /(?:bot)?\d{8,10}:AA[\w-]{30,}/,
    twilio: /SK[0-9a-f]{32}(?![0-9a-f])/,
    vault: /hv[bsr]\.[\w-]{24,}/,
};
// An escape such as `\n` or `%3D` ends in a letter or digit, yet what follows it starts a word.
const WORD_START = /(?<=^|[^0-9A-Za-z]|\\[nrt]|%[0-9A-F]{2})/.source;
const ANY_SHAPE = Object.values(SHAPES)
    .map((shape) => shape.source)
    .join('|');
/** The tokens that refail itself handles, so they are found even in the middle of a word. */
const GITHUB = /ghs_\d{1,20}_[\w.-]{30,}|gh[pousr]_[0-9A-Za-z]{20,}|github_pat_\w{22,}/g;
const WEBHOOK = /(?:hooks\.slack\.com\/(?:services|workflows|triggers)|discord(?:app)?\.com\/api\/webhooks|\.office\.com\/webhookb2)\/(?<secret>[\w/@-]{16,})/g;
const TOKEN_SHAPES = [new RegExp(`${WORD_START}(?:${ANY_SHAPE})`, 'g'), GITHUB, WEBHOOK].map((pattern) => matching(pattern));

;// CONCATENATED MODULE: ./src/sanitize/redactor.ts









const MAX_PASSES = 6;
/** Reads one document from top to bottom, as private keys and hex dumps span lines. */
class Redactor {
    #known;
    #finders;
    #findKeys = privateKeyFinder();
    constructor(known) {
        this.#known = known;
        this.#finders = [(line) => known.find(line), ...TOKEN_SHAPES, ...CONTEXTS, randomness/* findRandomStrings */.D];
    }
    redactLines(texts) {
        const redact = (line) => this.#settle(line, (redacted) => redacted);
        return hideInDumps(texts, this.#known).map((text) => text.replace(/[^\r\n]+/g, redact));
    }
    sanitizeLines(texts) {
        const sanitize = (line) => this.#settle(line, disarm/* disarm */.J);
        return hideInDumps(texts.map(disarm/* withoutControls */.D), this.#known).map((text) => text.replace(/[^\n]+/g, sanitize));
    }
    sanitize(text) {
        return this.sanitizeLines([text]).join('');
    }
    /**
     * A mask changes what its neighbours look like, so a line is read again until nothing changes. That makes the result
     * idempotent. A line that does not settle, or that cannot be read, is withheld.
     */
    #settle(raw, finish) {
        try {
            let line = raw;
            for (let pass = 0; pass < MAX_PASSES; pass++) {
                const next = finish(hide(line, pass === 0 ? [this.#findKeys, ...this.#finders] : this.#finders));
                if (next === line)
                    return line;
                line = next;
            }
            return mask/* MASK */.v;
        }
        catch (error) {
            // A finder throws this when there are too many secrets to hold, or when a pattern overflows the stack.
            if (error instanceof RangeError)
                return mask/* MASK */.v;
            throw error;
        }
    }
}
function hide(line, finders) {
    const visible = visibleText(line);
    const spans = finders.flatMap((find) => [...find(visible)]);
    if (spans.length === 0)
        return line;
    return spans_mask(line, visible === line ? spans : toRawSpans(line, spans));
}

;// CONCATENATED MODULE: ./src/sanitize/stream.ts

/** An unfinished line is held back up to this length, and is then passed on in parts. */
const LONGEST_HELD = 256 * 1024;
/** This much of the end of a long line stays held back, since a secret may have begun there. */
const TAIL = 16 * 1024;
const CUTS_TRIED = 8;
/** Cleans whole lines as they arrive, so that no secret is split. `next` continues the document; `probe` does not. */
class LineStream {
    next;
    probe;
    #held = '';
    #withholding = false;
    constructor(next, probe) {
        this.next = next;
        this.probe = probe;
    }
    write(chunk) {
        const text = this.#withholding ? chunk.replace(/^[^\r\n]*/, '') : chunk;
        this.#withholding &&= text === '';
        // A last carriage return waits for the line feed that may follow it.
        const end = Math.max(text.lastIndexOf('\n'), text.slice(0, -1).lastIndexOf('\r')) + 1;
        this.#held += text;
        const lines = end === 0 ? '' : this.#release(this.#held.length - text.length + end);
        return this.#held.length > LONGEST_HELD ? lines + this.#releaseLongLine() : lines;
    }
    end() {
        return this.#release(this.#held.length);
    }
    #release(length) {
        const released = this.#held.slice(0, length);
        this.#held = this.#held.slice(length);
        return this.next(released);
    }
    #releaseLongLine() {
        const cut = safeCut(this.#held, this.probe);
        if (cut !== undefined)
            return this.#release(cut);
        this.#held = '';
        this.#withholding = true;
        return mask/* MASK */.v;
    }
}
/** A place where cleaning the two sides apart gives what cleaning the whole does. */
function safeCut(line, clean) {
    const whole = clean(line);
    for (let attempt = 1; attempt <= CUTS_TRIED; attempt++) {
        const latest = line.length - attempt * TAIL;
        const space = line.lastIndexOf(' ', latest);
        const cut = space > latest - TAIL ? space : latest;
        const splitsCharacter = (line.codePointAt(cut - 1) ?? 0) > 0xffff;
        if (!splitsCharacter && clean(line.slice(0, cut)) + clean(line.slice(cut)) === whole)
            return cut;
    }
    return undefined;
}

;// CONCATENATED MODULE: ./src/sanitize/sanitizer.ts





/** All output passes through this. It hides `secrets` and whatever looks like one, and disarms the rest. */
function createSanitizer(secrets = []) {
    const known = new KnownValues();
    for (const secret of secrets)
        known.add(secret);
    const newRedactor = () => new Redactor(known);
    const text = (raw) => newRedactor().sanitize(raw);
    return {
        hide: (secret) => known.add(secret),
        text,
        data: (value) => sanitizeData(value, newRedactor),
        redactLines: (lines) => newRedactor().redactLines(lines),
        stream() {
            const redactor = newRedactor();
            const dumps = new DumpStream(known);
            const stream = new LineStream((lines) => redactor.sanitize(dumps.write(lines)), text);
            return {
                write: (chunk) => stream.write(chunk),
                end: () => (stream.end() + redactor.sanitize(dumps.end())),
            };
        },
    };
}

;// CONCATENATED MODULE: ./src/wiring/secrets.ts



/** Upper-case words between underscores, which is no token's shape. */
const PLAINLY_A_NAME = /^[A-Z]{1,12}\d{0,2}(?:_[A-Z]{1,12}\d{0,2}){1,6}$/;
/** The sanitizer is made first, so that even a message about a bad setting passes through it. */
function sanitizerFor(env) {
    // An input's name says nothing about its value: `token-repositories` is no secret.
    const variables = Object.entries(env).filter(([name]) => !name.startsWith('INPUT_'));
    return createSanitizer(secretsInEnvironment(Object.fromEntries(variables)));
}
function hideGivenSecrets(sanitizer, given) {
    const values = [given.token ?? '', ...(given.redact ?? '').split(/\r?\n/)].map((value) => value.trim());
    for (const value of values.filter(Boolean))
        sanitizer.hide(value);
}
/** Each binding with its secret, which the sanitizer learns here whatever its variable is called. */
function boundCredentials({ credentials }, env, sanitizer, warn) {
    return credentials.flatMap((binding) => {
        const secret = Object.hasOwn(env, binding.variable) ? env[binding.variable]?.trim() : undefined;
        if (secret === undefined)
            throw notSet(binding);
        if (secret === '') {
            const cause = "GitHub leaves a secret empty when it does not exist, and for a fork's pull request.";
            warn(`credentials: ${binding.variable} is empty, so ${binding.host} gets no credential. ${cause}`);
            return [];
        }
        sanitizer.hide(secret);
        return { binding, secret };
    });
}
/** Someone will paste the secret itself where its variable's name belongs. */
function notSet({ variable, host }) {
    const problem = PLAINLY_A_NAME.test(variable)
        ? `the variable ${variable} is not set`
        : `the variable for ${host} is not set. A binding starts with a variable's name, and not with the secret`;
    return new errors/* RefailError */.oC('input', `credentials: ${problem}.`);
}


/***/ })

};
