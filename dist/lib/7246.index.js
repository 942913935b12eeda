export const id = 7246;
export const ids = [7246,3934];
export const modules = {

/***/ 16286:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ SUBMODULE),
/* harmony export */   Z: () => (/* binding */ isRegularFile)
/* harmony export */ });
/** The mode of a submodule's entry in a tree or in the index. */
const SUBMODULE = '160000';
/** Whether an entry is a file, executable or not, and neither a symbolic link nor a submodule. */
function isRegularFile({ mode }) {
    return mode.startsWith('100');
}


/***/ }),

/***/ 33934:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SY: () => (/* binding */ ranNowhere),
/* harmony export */   zN: () => (/* binding */ readFailedRun)
/* harmony export */ });
/* unused harmony export hasFailed */
/* harmony import */ var _log_api_steps_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25748);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87206);


const FAILED = ['failure', 'timed_out', 'startup_failure'];
const NAMES_TO_LIST = 10;
/** The API lags behind the runner. These delays between readings add up to 45 s. */
const POLL_DELAYS_MS = [1000, 2000, 4000, 8000, 10_000, 10_000, 10_000];
function hasFailed({ conclusion }) {
    return FAILED.includes(conclusion ?? '');
}
/** Needs none of the pipeline's heavy parts, so an entry can learn that nothing failed before it loads them. */
async function readFailedRun(selection, context) {
    const run = await context.runs.run(selection.reference);
    const jobs = await readJobs(run, selection, context);
    const selector = selectorOf(selection);
    const own = selector === undefined ? ownFailure(run, jobs, selection) : undefined;
    if (own)
        return { selection, run, failed: [own], notSelected: [], cancelled: [], scope: own.name, isOwn: true };
    const { chosen, scope } = selector === undefined ? { chosen: jobs, scope: undefined } : select(jobs, selector);
    const failed = chosen.filter(hasFailed);
    const cancelled = chosen.filter(({ conclusion }) => conclusion === 'cancelled');
    const failedAtStart = scope === undefined && hasFailed(run);
    if (failed.length > 0 || cancelled.length > 0 || failedAtStart) {
        const notSelected = jobs.filter((job) => hasFailed(job) && !chosen.includes(job));
        return { selection, run, failed, notSelected, cancelled, scope, isOwn: false };
    }
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RefailError */ .oC('nothing-failed', whyNothingFailed(run, chosen, scope));
}
/** In refail's own run, reads the jobs again until they show what the runner is known to have done. */
async function readJobs(run, selection, { runs, wait, settings }) {
    const read = async () => (await runs.jobs(run)).filter((job) => !isOwnCheck(job, settings));
    let jobs = await read();
    for (const milliseconds of POLL_DELAYS_MS) {
        if (selection.host?.runId !== run.id || !seemsToLag(jobs, selection.host, selectorOf(selection)))
            break;
        await wait(milliseconds);
        jobs = await read();
    }
    return jobs;
}
function seemsToLag(jobs, host, selector) {
    const own = ownAmong(jobs, host);
    if (host.hasFailed && selector === undefined)
        return !own?.steps.some(hasFailed);
    // A job that has done other work runs beside the rest. One that only runs refail has waited for them to end.
    const work = own ? (0,_log_api_steps_js__WEBPACK_IMPORTED_MODULE_1__/* .workflowStepsRun */ ._i)(own).filter((at) => own.steps[at]?.status === 'completed') : [];
    const hasWorked = work.some((at) => !/checkout/i.test(own?.steps[at]?.name ?? ''));
    const isAnotherOpen = jobs.filter(({ status }) => status !== 'completed').length > 1;
    return !hasWorked && isAnotherOpen && !jobs.some(hasFailed);
}
function selectorOf({ job, reference }) {
    return job ?? reference.jobId?.toString();
}
/** GitHub lists a check that was made with a job's token among the jobs of one of the commit's runs. */
function ranNowhere({ steps, labels }) {
    return steps.length === 0 && labels.length === 0;
}
function isOwnCheck(job, settings) {
    return job.name.startsWith(`${settings['check-name']}: `) && ranNowhere(job);
}
function select(jobs, selector) {
    const byId = jobs.find(({ id }) => String(id) === selector);
    if (byId)
        return { chosen: [byId], scope: byId.name };
    const exact = jobs.filter(({ name }) => name === selector);
    const legs = jobs.filter(({ name }) => name.startsWith(`${selector} (`) || name.startsWith(`${selector} / `));
    const chosen = exact.length > 0 ? exact : legs;
    if (chosen.length > 0)
        return { chosen, scope: selector };
    const failed = jobs.filter(hasFailed).map(({ name }) => `"${name}"`);
    const hint = failed.length > 0 ? ` These failed: ${failed.slice(0, NAMES_TO_LIST).join(', ')}.` : '';
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RefailError */ .oC('input', `The run has no job "${selector}".${hint}`);
}
function whyNothingFailed(run, chosen, scope) {
    const [what, parts] = scope === undefined ? [`Run ${run.id}`, [run]] : [`Job "${scope}"`, chosen];
    if (parts.some(({ status }) => status !== 'completed'))
        return `${what} has not failed so far, and is not finished.`;
    return `${what} did not fail: its conclusion is "${parts[0]?.conclusion ?? 'unknown'}".`;
}
/** The job that refail runs in, if one of its steps has failed. */
function ownFailure(run, jobs, { host }) {
    if (host?.runId !== run.id || host.hasFailed === false)
        return undefined;
    const own = ownAmong(jobs, host);
    if (own?.steps.some(hasFailed))
        return own;
    if (!host.hasFailed)
        return undefined;
    const what = own ? 'does not show which step of this job failed' : 'does not show which of the running jobs this is';
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RefailError */ .oC('setup', `GitHub's API ${what}. Run refail in a later job, which can read this job's log.`);
}
function ownAmong(jobs, host) {
    const here = jobs.filter(({ status, runnerName }) => status === 'in_progress' && runnerName === host.runnerName);
    return jobs.find(({ checkRunId }) => checkRunId === host.checkRunId) ?? (here.length === 1 ? here[0] : undefined);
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

/***/ 66972:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ey: () => (/* binding */ credentialBindingSchema),
/* harmony export */   fr: () => (/* binding */ placeholderFor),
/* harmony export */   yX: () => (/* binding */ isInScope)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42047);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88532);
/* harmony import */ var _host_rule_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(92122);


/** TRACE is not allowed, because its response echoes the request, including the credential. */
const METHODS = ['GET', 'HEAD', 'POST', 'PUT', 'PATCH', 'DELETE', 'OPTIONS'];
const EXAMPLE = 'NPM_TOKEN https://npm.example.com/scope/ GET,HEAD';
/** Parses one line of the `credentials` setting. */
const credentialBindingSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().transform((line, context) => {
    const binding = parseBinding(line.trim());
    if (typeof binding !== 'string')
        return binding;
    context.addIssue(`${binding}, as in: ${EXAMPLE}`);
    return zod__WEBPACK_IMPORTED_MODULE_2__/* .NEVER */ .tm;
});
/** Returns the binding or an error message. The message never quotes the line, which may hold the secret by mistake. */
function parseBinding(line) {
    const [variable = '', location = '', ...rest] = line.split(/\s+/);
    if (!/^[A-Za-z]\w{0,127}$/.test(variable))
        return 'must start with the name of the variable that holds the secret';
    const url = URL.canParse(location) ? new URL(location) : undefined;
    if (url?.protocol !== 'https:')
        return 'needs an https:// URL after the variable';
    if (url.username || url.password || url.search || url.hash)
        return 'takes a URL with no user, password or query';
    const endpoint = (0,_host_rule_js__WEBPACK_IMPORTED_MODULE_0__/* .endpointOf */ .X5)(url);
    if (!endpoint)
        return 'takes exactly one host, with no wildcard';
    if (endpoint.host === 'localhost')
        return 'takes 127.0.0.1 for this machine, or a host name';
    const pathPrefix = plainPath(url.pathname);
    if (pathPrefix === undefined || pathPrefix.includes('*'))
        return 'takes a plain path prefix, with no wildcard';
    const methods = rest.flatMap((word) => word.toUpperCase().split(',')).filter(Boolean);
    if (!methods.every((method) => METHODS.includes(method)))
        return `takes only the methods ${METHODS.join(', ')}`;
    return { variable, ...endpoint, pathPrefix, methods: methods.length > 0 ? methods : ['GET', 'HEAD'] };
}
/** The value that the variable has in the sandbox. The proxy replaces it with the secret. */
function placeholderFor({ variable }) {
    return `refail-placeholder-${variable}`;
}
/** Whether a request to the binding's host may carry its secret. `target` is the path and query as sent. */
function isInScope(binding, method, target) {
    const [path = ''] = target.split('?', 1);
    return binding.methods.includes(method) && plainPath(path)?.startsWith(binding.pathPrefix) === true;
}
/**
 * Decodes a path (npm asks for `/@scope%2fname`) and adds a final `/`, so that a prefix ends at a segment. Returns
 * undefined for bad encoding, and for dot segments, backslashes and double encoding, which servers read differently.
 */
function plainPath(encoded) {
    let path;
    try {
        path = decodeURIComponent(encoded);
    }
    catch (error) {
        if (!(error instanceof URIError))
            throw error;
        return undefined;
    }
    if (/[\p{Cc}\\]|%(?:2[5ef]|5c|u)|\/\.+(?:[/;?# ]|$)/iu.test(path.normalize('NFKC')))
        return undefined;
    return path.endsWith('/') ? path : `${path}/`;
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

/***/ 27100:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ag: () => (/* binding */ PUBLIC_SERVER),
/* harmony export */   P$: () => (/* binding */ parseSettings),
/* harmony export */   a4: () => (/* binding */ INSPECTIONS)
/* harmony export */ });
/* unused harmony export EXPERIMENTS */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(42047);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87206);
/* harmony import */ var _model_names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81601);
/* harmony import */ var _text_bytes_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(1080);
/* harmony import */ var _credential_binding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(66972);
/* harmony import */ var _host_rule_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(92122);
/* harmony import */ var _quantities_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(30552);
/* harmony import */ var _repository_address_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1096);
/* harmony import */ var _settings_help_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(16514);









const PUBLIC_SERVER = 'https://github.com';
/** These experiments examine the failure itself. The others look for its cause. */
const INSPECTIONS = ['narrow', 'values', 'fix', 'instructions'];
const EXPERIMENTS = [
    'repeat',
    'base',
    'bisect',
    'lines',
    'drift',
    'factors',
    'changes',
    'backtrace',
    ...INSPECTIONS,
];
const experimentsSchema = zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP()
    .toLowerCase()
    .transform((text) => (text === 'auto' ? EXPERIMENTS.join() : text))
    .pipe((0,_quantities_js__WEBPACK_IMPORTED_MODULE_4__/* .listSchema */ .cE)(zod__WEBPACK_IMPORTED_MODULE_7__/* ["enum"] */ .k5n(EXPERIMENTS, `is not auto, none, or one of ${EXPERIMENTS.join(', ')}`)));
const sizeOfAtLeast = (bytes, spelled) => _quantities_js__WEBPACK_IMPORTED_MODULE_4__/* .sizeSchema */ .Fz.refine((size) => size >= bytes, `is less than the minimum of ${spelled}`);
const cpusSchema = zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP()
    .transform(Number)
    .pipe(zod__WEBPACK_IMPORTED_MODULE_7__/* .number */ .aig('is not a number of CPUs').min(0.1, 'is less than the minimum of 0.1'));
const settingsSchema = zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
    token: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP()
        .regex(/^[!-~]+$/, 'holds a space or a character that no token has')
        .optional(),
    'run-id': zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP().optional(),
    attempt: (0,_quantities_js__WEBPACK_IMPORTED_MODULE_4__/* .wholeNumberSchema */ .ef)(1, 10_000).optional(),
    job: _model_names_js__WEBPACK_IMPORTED_MODULE_1__/* .jobNameSchema */ .Wm.optional(),
    image: _model_names_js__WEBPACK_IMPORTED_MODULE_1__/* .imageSchema */ .Fi.optional(),
    attempts: (0,_quantities_js__WEBPACK_IMPORTED_MODULE_4__/* .wholeNumberSchema */ .ef)(1, 100).optional(),
    experiments: experimentsSchema,
    'time-budget': _quantities_js__WEBPACK_IMPORTED_MODULE_4__/* .durationSchema */ .sK,
    'max-replays': (0,_quantities_js__WEBPACK_IMPORTED_MODULE_4__/* .wholeNumberSchema */ .ef)(0, 20),
    'fix-command': zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP().optional(),
    'allow-hosts': (0,_quantities_js__WEBPACK_IMPORTED_MODULE_4__/* .listSchema */ .cE)(_host_rule_js__WEBPACK_IMPORTED_MODULE_3__/* .hostRuleSchema */ .MW).default([]),
    offline: _quantities_js__WEBPACK_IMPORTED_MODULE_4__/* .switchSchema */ ._7,
    credentials: (0,_quantities_js__WEBPACK_IMPORTED_MODULE_4__/* .listSchema */ .cE)(_credential_binding_js__WEBPACK_IMPORTED_MODULE_2__/* .credentialBindingSchema */ .Ey, /\n/).default([]),
    'credentials-for-forks': _quantities_js__WEBPACK_IMPORTED_MODULE_4__/* .switchSchema */ ._7,
    'accept-risks': _quantities_js__WEBPACK_IMPORTED_MODULE_4__/* .switchSchema */ ._7,
    'allow-root': _quantities_js__WEBPACK_IMPORTED_MODULE_4__/* .switchSchema */ ._7,
    'allow-docker-socket': _quantities_js__WEBPACK_IMPORTED_MODULE_4__/* .switchSchema */ ._7,
    redact: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP().optional(),
    memory: sizeOfAtLeast(32 * _text_bytes_js__WEBPACK_IMPORTED_MODULE_8__/* .MIB */ .D6, '32m').optional(),
    cpus: cpusSchema.optional(),
    processes: (0,_quantities_js__WEBPACK_IMPORTED_MODULE_4__/* .wholeNumberSchema */ .ef)(32, 1_000_000),
    disk: sizeOfAtLeast(_text_bytes_js__WEBPACK_IMPORTED_MODULE_8__/* .MIB */ .D6, '1m').optional(),
    'max-output': sizeOfAtLeast(1024, '1k'),
    timeout: _quantities_js__WEBPACK_IMPORTED_MODULE_4__/* .durationSchema */ .sK.refine((seconds) => seconds > 0, 'must be more than zero').optional(),
    check: _quantities_js__WEBPACK_IMPORTED_MODULE_4__/* .switchSchema */ ._7.optional(),
    'check-name': zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP().max(100, 'is longer than 100 characters'),
    'check-conclusion': zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP()
        .toLowerCase()
        .pipe(zod__WEBPACK_IMPORTED_MODULE_7__/* ["enum"] */ .k5n(['neutral', 'failure', 'success'], 'is not neutral, failure or success')),
    'max-annotations': (0,_quantities_js__WEBPACK_IMPORTED_MODULE_4__/* .wholeNumberSchema */ .ef)(0, 1000),
    comment: _quantities_js__WEBPACK_IMPORTED_MODULE_4__/* .switchSchema */ ._7,
    suggest: _quantities_js__WEBPACK_IMPORTED_MODULE_4__/* .switchSchema */ ._7,
    'report-dir': zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP().optional(),
});
/** Errors never quote these settings, because a wrong value may be a secret that the sanitizer does not know. */
const NEVER_QUOTED = ['token', 'redact', 'credentials'];
/**
 * Reads and validates every setting. An empty value counts as unset, because an action's unset inputs are empty.
 * `serverUrl` is called only for a repository's URL, so that a wrong server does not stop commands that need none.
 */
function parseSettings(read, serverUrl = () => PUBLIC_SERVER) {
    const repository = (0,_repository_address_js__WEBPACK_IMPORTED_MODULE_5__/* .repositoryAddressSchema */ .e8)(serverUrl);
    const schema = settingsSchema.extend({
        repository: repository.optional(),
        'token-repositories': (0,_quantities_js__WEBPACK_IMPORTED_MODULE_4__/* .listSchema */ .cE)(repository).default([]),
    });
    const names = schema.keyof().options;
    const given = names.map((name) => {
        const text = read(name)?.trim();
        const help = _settings_help_js__WEBPACK_IMPORTED_MODULE_6__/* .SETTINGS_HELP */ .I[name];
        return [name, text === undefined || text === '' ? help.default : text];
    });
    const parsed = schema.safeParse(Object.fromEntries(given), { reportInput: true });
    if (parsed.success)
        return parsed.data;
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RefailError */ .oC('input', parsed.error.issues.map(describeIssue).join('\n'));
}
function describeIssue({ path: [name = ''], input, message }) {
    const quotable = typeof input === 'string' && !NEVER_QUOTED.includes(name);
    return `${String(name)}: ${quotable ? `"${input}"` : 'the value'} ${message.replace(/\.$/, '')}.`;
}


/***/ }),

/***/ 85301:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ isComment),
/* harmony export */   N: () => (/* binding */ COMMENT_START)
/* harmony export */ });
/** What begins a comment in most languages, as a pattern that git can use too. Rust's `#[` begins none. */
const COMMENT_START = '([/][/*]|[*] |#[^[]|-- )';
const COMMENT_LINE = new RegExp(String.raw `^\s*${COMMENT_START}`);
function isComment(line) {
    return COMMENT_LINE.test(line);
}


/***/ })

};
