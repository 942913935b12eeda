export const id = 3165;
export const ids = [3165];
export const modules = {

/***/ 22683:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ extraCertificatesIn),
/* harmony export */   y: () => (/* binding */ certificateBody)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_tls__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41692);
/* harmony import */ var node_tls__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_tls__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87206);



const PEM_CERTIFICATE = /-----BEGIN CERTIFICATE-----[\w+/=\s]+-----END CERTIFICATE-----/g;
/**
 * Extracts the certificates that are not public roots. Everything else is dropped, because a file may also hold a key.
 */
function extraCertificatesIn(files, logger) {
    const found = files.flatMap((text) => text.match(PEM_CERTIFICATE) ?? []);
    const bodies = new Set(found.map(certificateBody));
    for (const root of node_tls__WEBPACK_IMPORTED_MODULE_1__.rootCertificates)
        bodies.delete(certificateBody(root));
    return [...bodies].flatMap((body) => wellFormed(body, logger));
}
function certificateBody(pem) {
    return pem.replace(/-----[A-Z ]+-----|\s/g, '');
}
/** One broken certificate makes many tools reject a whole bundle. */
function wellFormed(body, logger) {
    try {
        return [new node_crypto__WEBPACK_IMPORTED_MODULE_0__.X509Certificate(Buffer.from(body, 'base64')).toString().trim()];
    }
    catch (error) {
        logger.debug(`A malformed CA certificate on this machine is ignored: ${(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}`);
        return [];
    }
}


/***/ }),

/***/ 73165:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  describeNetwork: () => (/* binding */ describeNetwork),
  readMachineNetwork: () => (/* binding */ readMachineNetwork)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/settings/proxy-settings.ts
var proxy_settings = __webpack_require__(40571);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./src/model/error-codes.ts
var error_codes = __webpack_require__(88008);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
;// CONCATENATED MODULE: ./src/egress/config-files.ts




/** An unreadable configuration file counts as empty, as it does for the tool that owns it. */
async function readConfigFile(path, logger) {
    if (!path)
        return '';
    return (0,promises_.readFile)(path, 'utf8').catch((error) => {
        logUnreadable(path, error, logger);
        return '';
    });
}
async function readConfigFolder(folder, extension, logger) {
    const names = await (0,promises_.readdir)(folder).catch((error) => {
        logUnreadable(folder, error, logger);
        return [];
    });
    const paths = names.filter((name) => name.endsWith(extension)).map((name) => (0,external_node_path_.join)(folder, name));
    return Promise.all(paths.map((path) => readConfigFile(path, logger)));
}
/** Most of these paths do not exist on a given machine, so only other errors are logged. */
function logUnreadable(path, error, logger) {
    if (!(0,error_codes/* hasErrorCode */.U)(error, 'ENOENT', 'ENOTDIR'))
        logger.debug(`${path} could not be read, and is ignored: ${(0,errors/* messageOf */.bD)(error)}`);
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
async function readAptMirrors(aptFolder, logger) {
    const parts = (0,external_node_path_.join)(aptFolder, 'sources.list.d');
    const [main, lists, deb822] = await Promise.all([
        readConfigFile((0,external_node_path_.join)(aptFolder, 'sources.list'), logger),
        readConfigFolder(parts, '.list', logger),
        readConfigFolder(parts, '.sources', logger),
    ]);
    const uris = [...[main, ...lists].flatMap(oneLineUris), ...deb822.flatMap(deb822Uris)];
    const mirrors = await Promise.all(uris.map((uri) => expandMirrorList(uri, logger)));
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
async function expandMirrorList(uri, logger) {
    const path = /^mirror\+file:(.+)/.exec(uri)?.[1];
    if (path === undefined)
        return [uri.replace(/^mirror\+/, '').replace(/^mirror:/, 'http:')];
    return linesOf(await readConfigFile(path, logger)).flatMap((line) => /\S+/.exec(line)?.[0] ?? []);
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
async function readNpmConfig(env, etcFolder, logger) {
    const read = async (path) => parseNpmrc(await readConfigFile(path?.replace(/^~(?=\/)/, () => env.HOME ?? '~'), logger), env);
    const variables = new Map(npmVariables(env));
    // Under `npx` and `npm run`, npm has already turned the project's file into variables.
    const project = await read(env.npm_config_local_prefix && (0,external_node_path_.join)(env.npm_config_local_prefix, '.npmrc'));
    for (const key of project.keys())
        variables.delete(key);
    const user = new Map([...(await read(variables.get('userconfig') ?? '~/.npmrc')), ...variables]);
    const prefix = user.get('prefix') ?? env.PREFIX ?? (await nodePrefix(env, logger));
    const global = await read(user.get('globalconfig') ?? (prefix && (0,external_node_path_.join)(prefix, 'etc', 'npmrc')));
    return new Map([...(await read((0,external_node_path_.join)(etcFolder, 'npmrc'))), ...global, ...user]);
}
/** The registry that npm uses with no configuration at all. Undefined on a machine without npm. */
async function askDefaultRegistry(env, logger) {
    // Global mode skips the project's file. npm refuses to load one path twice, so the two empty files have different
    // paths.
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
    catch (error) {
        logger.debug(`npm did not report its default registry, so that host is not allowed: ${(0,errors/* messageOf */.bD)(error)}`);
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
/** The install prefix of the Node.js on PATH, which is not the Node.js that runs an action. */
async function nodePrefix(env, logger) {
    const resolve = (path) => (0,promises_.realpath)(path).catch((error) => {
        logUnreadable(path, error, logger);
        return '';
    });
    const found = await Promise.all(programFolders(env).map((folder) => resolve((0,external_node_path_.join)(folder, 'node'))));
    const node = found.find(Boolean);
    return node && (0,external_node_path_.dirname)((0,external_node_path_.dirname)(node));
}
/** The folders on PATH, except those in which a checkout could supply its own program. */
function programFolders(env) {
    return (env.PATH ?? '').split(external_node_path_.delimiter).filter((folder) => (0,external_node_path_.isAbsolute)(folder) && !folder.includes('node_modules'));
}

;// CONCATENATED MODULE: ./src/egress/machine-network.ts






const CA_VARIABLES = ['NODE_EXTRA_CA_CERTS', 'SSL_CERT_FILE', 'CURL_CA_BUNDLE', 'REQUESTS_CA_BUNDLE', 'GIT_SSL_CAINFO'];
/** The folders where an administrator adds a CA, on Debian-based and Red Hat-based systems. */
const CA_FOLDERS = ['usr/local/share/ca-certificates', 'etc/pki/ca-trust/source/anchors'];
async function readMachineNetwork(env, logger, root = '/') {
    const [npm, aptMirrors] = await Promise.all([
        readNpmConfig(env, (0,external_node_path_.join)(root, 'etc'), logger),
        readAptMirrors((0,external_node_path_.join)(root, 'etc/apt'), logger),
    ]);
    const [caFiles, caFolders] = await Promise.all([
        Promise.all([...CA_VARIABLES.map((name) => env[name]), npm.get('cafile')].map((path) => readConfigFile(path, logger))),
        Promise.all(CA_FOLDERS.map((folder) => readConfigFolder((0,external_node_path_.join)(root, folder), '', logger))),
    ]);
    return {
        npmRegistry: publicUrl(npm.get('registry')),
        defaultNpmRegistry: () => askDefaultRegistry(env, logger),
        aptMirrors,
        proxies: (0,proxy_settings/* readProxySettings */.u)(env),
        extraCertificates: (0,certificates/* extraCertificatesIn */.s)([...new Set([...caFiles, ...caFolders.flat()])], logger),
    };
}
/** A summary for debug output. It names only hosts, because a proxy's or registry's URL can hold a credential. */
function describeNetwork({ npmRegistry, aptMirrors, proxies, extraCertificates }) {
    const hostsOf = (urls) => [...new Set(urls.map((url) => new URL(url).host))].join(' ') || 'none';
    const state = (value) => (value ? 'set' : 'not set');
    return `This machine's network: ${[
        `npm registry ${npmRegistry === undefined ? 'default' : hostsOf([npmRegistry])}`,
        `apt mirrors ${hostsOf(aptMirrors)}`,
        `HTTP proxy ${state(proxies.http)}`,
        `HTTPS proxy ${state(proxies.https)}`,
        `no_proxy ${proxies.noProxy ?? 'not set'}`,
        `${extraCertificates.length} extra CA certificates`,
    ].join(', ')}.`;
}


/***/ }),

/***/ 40571:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ proxyUrlFor),
/* harmony export */   u: () => (/* binding */ readProxySettings)
/* harmony export */ });
/* harmony import */ var ipaddr_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48280);
/* harmony import */ var ipaddr_js__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(ipaddr_js__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _host_rule_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(92122);


function readProxySettings(env) {
    const read = (name) => [env[name], env[name.toUpperCase()]].find(Boolean);
    return {
        http: read('http_proxy') ?? read('all_proxy'),
        https: read('https_proxy') ?? read('all_proxy'),
        noProxy: read('no_proxy'),
    };
}
/** The unvalidated URL of the proxy for `endpoint`, or undefined if the connection is direct. */
function proxyUrlFor(settings, endpoint, scheme) {
    const proxy = settings[scheme]?.trim();
    const entries = settings.noProxy?.toLowerCase().split(/[\s,]+/) ?? [];
    if (!proxy || entries.some((entry) => exempts(entry, endpoint)))
        return undefined;
    // A bare `host:port` means plain HTTP to curl, git and the runner.
    return proxy.includes('://') ? proxy : `http://${proxy}`;
}
/** Tools disagree on the syntax of `no_proxy`, so an entry counts if any common reading of it covers the endpoint. */
function exempts(entry, { host, port }) {
    // A bare IPv6 address would otherwise be read as `host:port`.
    if (entry === host)
        return true;
    if (ipaddr_js__WEBPACK_IMPORTED_MODULE_0___default().isValidCIDR(entry))
        return isInRange(host, entry);
    const [, pattern = entry, entryPort] = /^(.+):(\d+)$/.exec(entry) ?? [];
    if (entryPort !== undefined && Number(entryPort) !== port)
        return false;
    if (/^[*.]/.test(pattern) && host.endsWith(pattern.replace(/^\*/, '')))
        return true;
    const domain = (0,_host_rule_js__WEBPACK_IMPORTED_MODULE_1__/* .parseAuthority */ .Pt)(pattern.replace(/^\*?\./, ''))?.host;
    return domain !== undefined && `.${host}`.endsWith(`.${domain}`);
}
function isInRange(host, cidr) {
    const range = ipaddr_js__WEBPACK_IMPORTED_MODULE_0___default().parseCIDR(cidr);
    const address = (0,_host_rule_js__WEBPACK_IMPORTED_MODULE_1__/* .isAddress */ .PW)(host) ? ipaddr_js__WEBPACK_IMPORTED_MODULE_0___default().parse(host) : undefined;
    return address?.kind() === range[0].kind() && address.match(range);
}


/***/ })

};
