export const id = 3165;
export const ids = [3165];
export const modules = {

/***/ 84758:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ allowedAddresses),
/* harmony export */   U: () => (/* binding */ isLoopback)
/* harmony export */ });
/* harmony import */ var ipaddr_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48280);
/* harmony import */ var ipaddr_js__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(ipaddr_js__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_host_rule_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10994);
/* harmony import */ var _refusal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(19767);



/** Company mirrors live here. `reserved` holds the ranges that VPN clients hand out. */
const PRIVATE_RANGES = ['private', 'carrierGradeNat', 'uniqueLocal', 'reserved', 'benchmarking'];
/** Cloud metadata services that lie outside the link-local ranges: Azure, Alibaba, Oracle, AWS and Google. */
const METADATA_ADDRESSES = ['168.63.129.16', '100.100.100.200', '192.0.0.192', 'fd00:ec2::254', 'fd20:ce::254'];
/**
 * The addresses that a connection to `endpoint` may use: none when its name does not resolve. Throws a `Denial`.
 * A name is resolved only once it is allowed, because a lookup alone would carry data out.
 */
async function allowedAddresses(list, endpoint, resolve) {
    const isExact = (rule) => rule.kind !== 'wildcard' && (0,_model_host_rule_js__WEBPACK_IMPORTED_MODULE_1__/* .covers */ .hU)(rule, endpoint);
    const exact = list.rules.some(isExact) || (await list.lateRules?.())?.some(isExact) === true;
    if (!exact && !list.rules.some((rule) => (0,_model_host_rule_js__WEBPACK_IMPORTED_MODULE_1__/* .covers */ .hU)(rule, endpoint)))
        throw new _refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Denial */ .AE(endpoint, list.denialReason);
    if ((0,_model_host_rule_js__WEBPACK_IMPORTED_MODULE_1__/* .isAddress */ .PW)(endpoint.host))
        return [endpoint.host];
    const { port } = endpoint;
    const answers = await resolve(endpoint.host).catch(() => []);
    const addresses = answers.filter((answer) => ipaddr_js__WEBPACK_IMPORTED_MODULE_0___default().isValid(answer)).map(canonical);
    const allowed = addresses.filter((host) => {
        const reach = reachOf(host);
        return reach === 'public' || (reach === 'private' && exact) || list.rules.some((r) => (0,_model_host_rule_js__WEBPACK_IMPORTED_MODULE_1__/* .covers */ .hU)(r, { host, port }));
    });
    const [refused] = addresses;
    if (allowed.length > 0 || refused === undefined)
        return allowed;
    throw addresses.some((host) => reachOf(host) === 'private')
        ? new _refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Denial */ .AE(endpoint, 'has a private address, so allow-hosts must name it without a wildcard')
        : new _refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Denial */ .AE({ host: refused, port }, `is a local address behind ${endpoint.host}, and is not in allow-hosts`);
}
function isLoopback(host) {
    return (0,_model_host_rule_js__WEBPACK_IMPORTED_MODULE_1__/* .isAddress */ .PW)(host) && ipaddr_js__WEBPACK_IMPORTED_MODULE_0___default().parse(host).range() === 'loopback';
}
function canonical(address) {
    const parsed = ipaddr_js__WEBPACK_IMPORTED_MODULE_0___default().parse(address);
    return parsed instanceof (ipaddr_js__WEBPACK_IMPORTED_MODULE_0___default().IPv6) ? new (ipaddr_js__WEBPACK_IMPORTED_MODULE_0___default().IPv6)(parsed.parts).toRFC5952String() : parsed.toString();
}
/** Whatever is not known to be public or private counts as local, the forms that wrap an IPv4 address too. */
function reachOf(address) {
    if (METADATA_ADDRESSES.includes(address))
        return 'local';
    const parsed = ipaddr_js__WEBPACK_IMPORTED_MODULE_0___default().parse(address);
    if (parsed instanceof (ipaddr_js__WEBPACK_IMPORTED_MODULE_0___default().IPv6) && parsed.match(ipaddr_js__WEBPACK_IMPORTED_MODULE_0___default().parseCIDR('::/96')))
        return 'local';
    if (parsed instanceof (ipaddr_js__WEBPACK_IMPORTED_MODULE_0___default().IPv6) && parsed.match(ipaddr_js__WEBPACK_IMPORTED_MODULE_0___default().parseCIDR('64:ff9b::/96'))) {
        // On an IPv6-only network, this is how every IPv4 host is reached.
        return reachOf(parsed.toByteArray().slice(12).join('.'));
    }
    if (parsed.range() === 'unicast')
        return 'public';
    return PRIVATE_RANGES.includes(parsed.range()) ? 'private' : 'local';
}


/***/ }),

/***/ 22683:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ extraCertificatesIn),
/* harmony export */   y: () => (/* binding */ certificateBody)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_tls__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41692);
/* harmony import */ var node_tls__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_tls__WEBPACK_IMPORTED_MODULE_1__);


const PEM_CERTIFICATE = /-----BEGIN CERTIFICATE-----[\w+/=\s]+-----END CERTIFICATE-----/g;
/** The certificates in PEM files that are not public roots. All else is left behind: a file may hold a key too. */
function extraCertificatesIn(files) {
    const found = files.flatMap((text) => text.match(PEM_CERTIFICATE) ?? []);
    const bodies = new Set(found.map(certificateBody));
    for (const root of node_tls__WEBPACK_IMPORTED_MODULE_1__.rootCertificates)
        bodies.delete(certificateBody(root));
    return [...bodies].flatMap(wellFormed);
}
function certificateBody(pem) {
    return pem.replace(/-----[A-Z ]+-----|\s/g, '');
}
/** One broken certificate makes many tools reject a whole bundle. */
function wellFormed(body) {
    try {
        return [new node_crypto__WEBPACK_IMPORTED_MODULE_0__.X509Certificate(Buffer.from(body, 'base64')).toString().trim()];
    }
    catch {
        return [];
    }
}


/***/ }),

/***/ 73165:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  readMachineNetwork: () => (/* binding */ readMachineNetwork)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
;// CONCATENATED MODULE: ./src/egress/config-files.ts


/** To the tools that own them, a configuration file that cannot be read is an empty one. */
async function readConfigFile(path) {
    return path ? (0,promises_.readFile)(path, 'utf8').catch(() => '') : '';
}
async function readConfigFolder(folder, extension) {
    const names = await (0,promises_.readdir)(folder).catch(() => []);
    return Promise.all(names.filter((name) => name.endsWith(extension)).map((name) => readConfigFile((0,external_node_path_.join)(folder, name))));
}
/** An HTTP(S) URL without the user, password and query, where credentials would be. */
function publicUrl(text) {
    if (text === undefined || !/^https?:\/\//i.test(text) || !URL.canParse(text))
        return undefined;
    const url = new URL(text);
    // In the sandbox, localhost is the sandbox.
    if (url.hostname === 'localhost')
        url.hostname = '127.0.0.1';
    return url.origin + url.pathname.replace(/\/?$/, '/');
}

;// CONCATENATED MODULE: ./src/egress/apt-sources.ts


/** The mirrors in apt's one-line sources, its deb822 sources, and the local mirror lists that those name. */
async function readAptMirrors(aptFolder) {
    const parts = (0,external_node_path_.join)(aptFolder, 'sources.list.d');
    const [main, lists, deb822] = await Promise.all([
        readConfigFile((0,external_node_path_.join)(aptFolder, 'sources.list')),
        readConfigFolder(parts, '.list'),
        readConfigFolder(parts, '.sources'),
    ]);
    const uris = [...[main, ...lists].flatMap(oneLineUris), ...deb822.flatMap(deb822Uris)];
    const mirrors = await Promise.all(uris.map(expandMirrorList));
    return [...new Set(mirrors.flat().flatMap((uri) => publicUrl(uri) ?? []))];
}
function oneLineUris(text) {
    return linesOf(text).flatMap((line) => /^deb(?:-src)?\s+(?:\[[^\]]*\]\s*)?"?([^\s"]+)/.exec(line.trim())?.[1] ?? []);
}
function deb822Uris(text) {
    return linesOf(text)
        .join('\n')
        .split('\n\n')
        .map((stanza) => stanza.replace(/\n[ \t]/g, ' '))
        .filter((stanza) => !/^Enabled:\s*(?:no|false)\b/im.test(stanza))
        .flatMap((stanza) => /^URIs:(.*)/im.exec(stanza)?.[1]?.trim().split(/\s+/) ?? []);
}
/** GitHub's Ubuntu images name their mirrors through `mirror+file:`. */
async function expandMirrorList(uri) {
    const path = /^mirror\+file:(.+)/.exec(uri)?.[1];
    if (path === undefined)
        return [uri.replace(/^mirror\+/, '').replace(/^mirror:/, 'http:')];
    return linesOf(await readConfigFile(path)).flatMap((line) => /\S+/.exec(line)?.[0] ?? []);
}
function linesOf(text) {
    return text
        .trimStart()
        .split('\n')
        .map((line) => line.trimEnd())
        .filter((line) => !line.trimStart().startsWith('#'));
}

// EXTERNAL MODULE: ./src/egress/certificates.ts
var certificates = __webpack_require__(22683);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
;// CONCATENATED MODULE: ./src/egress/npm-config.ts






const NPM_TIMEOUT_MS = 20_000;
/**
 * npm's settings from its variables, the user's file and the global one, read here because npm is slow to start.
 * A project's `.npmrc` never counts: the current folder may be the checkout under test.
 */
async function readNpmConfig(env, etcFolder) {
    const read = async (path) => parseNpmrc(await readConfigFile(path?.replace(/^~(?=\/)/, () => env.HOME ?? '~')), env);
    const variables = new Map(npmVariables(env));
    // Under `npx` and `npm run`, npm has already turned the project's file into variables.
    const project = await read(env.npm_config_local_prefix && (0,external_node_path_.join)(env.npm_config_local_prefix, '.npmrc'));
    for (const key of project.keys())
        variables.delete(key);
    const user = new Map([...(await read(variables.get('userconfig') ?? '~/.npmrc')), ...variables]);
    const prefix = user.get('prefix') ?? env.PREFIX ?? (await nodePrefix(env));
    const global = await read(user.get('globalconfig') ?? (prefix && (0,external_node_path_.join)(prefix, 'etc', 'npmrc')));
    return new Map([...(await read((0,external_node_path_.join)(etcFolder, 'npmrc'))), ...global, ...user]);
}
/** The registry that npm uses with no configuration at all. Undefined on a machine without npm. */
async function askDefaultRegistry(env) {
    // Global mode skips the project's file. npm refuses to load one path twice, hence the two spellings of nothing.
    const unconfigured = ['--global', `--userconfig=${external_node_os_.devNull}`, `--globalconfig=${(0,external_node_path_.join)(external_node_os_.devNull, 'none')}`];
    const offline = ['--no-update-notifier', '--logs-max=0'];
    try {
        const { stdout } = await (0,external_node_util_.promisify)(external_node_child_process_.execFile)('npm', ['config', 'get', 'registry', ...unconfigured, ...offline], {
            cwd: '/',
            env: { HOME: env.HOME, PATH: [...programFolders(env), (0,external_node_path_.dirname)(process.execPath)].join(external_node_path_.delimiter) },
            timeout: NPM_TIMEOUT_MS,
        });
        return publicUrl(stdout.trim());
    }
    catch {
        return undefined;
    }
}
function npmVariables(env) {
    return Object.entries(env).flatMap(([name, value]) => {
        const key = /^npm_config_(.+)/.exec(name.toLowerCase())?.[1];
        return key !== undefined && value ? [[key, value]] : [];
    });
}
function parseNpmrc(text, env) {
    const expand = (value) => value.replace(/\$\{(\w+)\??\}/g, (_match, name) => env[name] ?? '');
    const entries = text.split(/[\r\n]+/).flatMap((line) => {
        const [, key, quoted, bare = ''] = /^["']?([\w-]+)["']?\s*=\s*(?:["']([^"']*)|([^;#]*))/.exec(line.trim()) ?? [];
        return key === undefined ? [] : [[key, expand(quoted ?? bare.trim())]];
    });
    return new Map(entries);
}
/** Of the machine's Node.js, which is not the one that runs an action. */
async function nodePrefix(env) {
    const found = await Promise.all(programFolders(env).map((folder) => (0,promises_.realpath)((0,external_node_path_.join)(folder, 'node')).catch(() => '')));
    const node = found.find(Boolean);
    return node && (0,external_node_path_.dirname)((0,external_node_path_.dirname)(node));
}
/** PATH, less the entries through which a checkout could supply the program. */
function programFolders(env) {
    return (env.PATH ?? '').split(external_node_path_.delimiter).filter((folder) => (0,external_node_path_.isAbsolute)(folder) && !folder.includes('node_modules'));
}

// EXTERNAL MODULE: ./src/egress/upstream-proxy.ts
var upstream_proxy = __webpack_require__(99763);
;// CONCATENATED MODULE: ./src/egress/machine-network.ts






const CA_VARIABLES = ['NODE_EXTRA_CA_CERTS', 'SSL_CERT_FILE', 'CURL_CA_BUNDLE', 'REQUESTS_CA_BUNDLE', 'GIT_SSL_CAINFO'];
/** Where an administrator adds a CA, on Debian's and on Red Hat's families. */
const CA_FOLDERS = ['usr/local/share/ca-certificates', 'etc/pki/ca-trust/source/anchors'];
async function readMachineNetwork(env, root = '/') {
    const [npm, aptMirrors] = await Promise.all([
        readNpmConfig(env, (0,external_node_path_.join)(root, 'etc')),
        readAptMirrors((0,external_node_path_.join)(root, 'etc/apt')),
    ]);
    const [caFiles, caFolders] = await Promise.all([
        Promise.all([...CA_VARIABLES.map((name) => env[name]), npm.get('cafile')].map(readConfigFile)),
        Promise.all(CA_FOLDERS.map((folder) => readConfigFolder((0,external_node_path_.join)(root, folder), ''))),
    ]);
    return {
        npmRegistry: publicUrl(npm.get('registry')),
        defaultNpmRegistry: () => askDefaultRegistry(env),
        aptMirrors,
        proxies: (0,upstream_proxy/* readProxySettings */.uv)(env),
        extraCertificates: (0,certificates/* extraCertificatesIn */.s)([...new Set([...caFiles, ...caFolders.flat()])]),
    };
}


/***/ }),

/***/ 19767:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AE: () => (/* binding */ Denial),
/* harmony export */   IU: () => (/* binding */ refuseRequest),
/* harmony export */   P_: () => (/* binding */ Refusal),
/* harmony export */   RV: () => (/* binding */ refuseTunnel),
/* harmony export */   gD: () => (/* binding */ hangUp)
/* harmony export */ });
/* harmony import */ var node_http__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37067);
/* harmony import */ var node_http__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_http__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_host_rule_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10994);


/** An answer of the proxy's own. The sandbox reads the message, so it holds nothing but our words and valid hosts. */
class Refusal extends Error {
    status;
    constructor(status, message) {
        super(message);
        this.status = status;
    }
}
/** A refusal that an entry in `allow-hosts` would lift. */
class Denial extends Refusal {
    rule;
    constructor(endpoint, reason) {
        super(403, `${(0,_model_host_rule_js__WEBPACK_IMPORTED_MODULE_1__/* .spellAsRule */ .Vz)(endpoint)} ${reason}`);
        this.rule = (0,_model_host_rule_js__WEBPACK_IMPORTED_MODULE_1__/* .spellAsRule */ .Vz)(endpoint);
    }
}
function refuseRequest(response, error) {
    if (response.headersSent) {
        response.destroy();
        return;
    }
    const { status, phrase, headers, body } = explain(error);
    response.writeHead(status, phrase, headers).end(body);
}
function refuseTunnel(client, error) {
    const { status, phrase, headers, body } = explain(error);
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}`);
    hangUp(client, [`HTTP/1.1 ${status} ${phrase}`, ...lines, '', body].join('\r\n'));
}
/** Closes without waiting for the client's end, which a hostile one would never send. */
function hangUp(client, lastWords) {
    client.end(lastWords, () => client.destroy());
}
/** Many clients show only the status line of a refused tunnel, so the reason goes there too. */
function explain(error) {
    const { status, message } = error instanceof Refusal ? error : unreachable(error);
    const body = `refail: ${message}\n`;
    return {
        status,
        phrase: `${node_http__WEBPACK_IMPORTED_MODULE_0__.STATUS_CODES[status] ?? ''} (refail: ${message})`,
        headers: { 'Content-Type': 'text/plain', 'Content-Length': String(body.length), Connection: 'close' },
        body,
    };
}
/** Only the code is shown: a message may name the machine's own proxy or addresses. */
function unreachable(error) {
    const code = typeof error === 'object' && error !== null && 'code' in error ? String(error.code) : '';
    return new Refusal(502, `the connection to the host failed${/^\w{1,64}$/.test(code) ? ` with ${code}` : ''}`);
}


/***/ }),

/***/ 99763:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Nz: () => (/* binding */ upstreamFor),
/* harmony export */   To: () => (/* binding */ proxyHeaders),
/* harmony export */   uv: () => (/* binding */ readProxySettings)
/* harmony export */ });
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41792);
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_querystring__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var ipaddr_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48280);
/* harmony import */ var ipaddr_js__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(ipaddr_js__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _model_host_rule_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10994);
/* harmony import */ var _allowlist_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(84758);
/* harmony import */ var _refusal_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(19767);





function readProxySettings(env) {
    const read = (name) => [env[name], env[name.toUpperCase()]].find(Boolean);
    return {
        http: read('http_proxy') ?? read('all_proxy'),
        https: read('https_proxy') ?? read('all_proxy'),
        noProxy: read('no_proxy'),
    };
}
/** The proxy through which this machine reaches `endpoint`, if any. */
function upstreamFor(settings, endpoint, scheme) {
    const setting = settings[scheme]?.trim();
    const exemptions = settings.noProxy?.split(/[\s,]+/) ?? [];
    if (!setting || (0,_allowlist_js__WEBPACK_IMPORTED_MODULE_3__/* .isLoopback */ .U)(endpoint.host) || exemptions.some((entry) => exempts(entry, endpoint)))
        return undefined;
    const text = setting.includes('://') ? setting : `http://${setting}`;
    const url = /^https?:/i.test(text) && URL.canParse(text) ? new URL(text) : undefined;
    const proxy = url && (0,_model_host_rule_js__WEBPACK_IMPORTED_MODULE_2__/* .endpointOf */ .X5)(url);
    if (!proxy)
        throw new _refusal_js__WEBPACK_IMPORTED_MODULE_4__/* .Refusal */ .P_(502, `this machine's ${scheme}_proxy is not an http:// or https:// URL`);
    const credential = `${(0,node_querystring__WEBPACK_IMPORTED_MODULE_0__.unescape)(url.username)}:${(0,node_querystring__WEBPACK_IMPORTED_MODULE_0__.unescape)(url.password)}`;
    return {
        ...proxy,
        secure: url.protocol === 'https:',
        basicCredential: credential === ':' ? undefined : Buffer.from(credential).toString('base64'),
    };
}
function proxyHeaders({ basicCredential }) {
    return basicCredential === undefined ? {} : { 'proxy-authorization': `Basic ${basicCredential}` };
}
function exempts(entry, { host, port }) {
    if (entry === '*' || entry === host)
        return true;
    if (ipaddr_js__WEBPACK_IMPORTED_MODULE_1___default().isValidCIDR(entry)) {
        const range = ipaddr_js__WEBPACK_IMPORTED_MODULE_1___default().parseCIDR(entry);
        const address = (0,_model_host_rule_js__WEBPACK_IMPORTED_MODULE_2__/* .isAddress */ .PW)(host) ? ipaddr_js__WEBPACK_IMPORTED_MODULE_1___default().parse(host) : undefined;
        return address?.kind() === range[0].kind() && address.match(range);
    }
    const exempt = (0,_model_host_rule_js__WEBPACK_IMPORTED_MODULE_2__/* .parseAuthority */ .Pt)(entry.replace(/^\*?\./, ''));
    return exempt !== undefined && (exempt.port ?? port) === port && `.${host}`.endsWith(`.${exempt.host}`);
}


/***/ }),

/***/ 10994:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bk: () => (/* binding */ parseEndpoint),
/* harmony export */   MW: () => (/* binding */ hostRuleSchema),
/* harmony export */   PW: () => (/* binding */ isAddress),
/* harmony export */   Pt: () => (/* binding */ parseAuthority),
/* harmony export */   T0: () => (/* binding */ formatEndpoint),
/* harmony export */   Vz: () => (/* binding */ spellAsRule),
/* harmony export */   X5: () => (/* binding */ endpointOf),
/* harmony export */   hU: () => (/* binding */ covers),
/* harmony export */   sG: () => (/* binding */ ruleFor),
/* harmony export */   sm: () => (/* binding */ isSameEndpoint)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42047);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88532);

const WEB_PORTS = [443, 80];
const AUTHORITY = /^(\[[\da-f:.]{2,45}\]|[\p{L}\p{M}\p{N}_.-]{1,254})(?::(\d{1,5}))?$/iu;
const LABEL = /^(?!-)[a-z\d_-]{1,63}(?<!-)$/;
/** A top-level domain, or one of the second levels that countries hand out as such. */
const PUBLIC_SUFFIX = /^(?:[^.]+|(?:ac|co|com|edu|gov|ne|net|or|org)\.[a-z]{2})$/;
/** One entry of `allow-hosts`. */
const hostRuleSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().transform((text, context) => {
    const rule = parseRule(text.trim());
    if (typeof rule !== 'string')
        return rule;
    context.addIssue(rule);
    return zod__WEBPACK_IMPORTED_MODULE_1__/* .NEVER */ .tm;
});
/** The rule, or what is wrong with it. A URL may hold a password, so only validated parts are quoted. */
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
/** Reads `host` or `host:port`. Every spelling of an address, such as `0x7f.1`, comes out as the usual one. */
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
/** `host:port`, without the port when it is `defaultPort`. */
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
    const coversHost = rule.kind === 'wildcard' ? host.endsWith(`.${rule.host}`) : host === rule.host;
    return coversHost && (rule.port === undefined ? WEB_PORTS.includes(port) : port === rule.port);
}


/***/ })

};
