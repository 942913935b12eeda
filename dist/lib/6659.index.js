export const id = 6659;
export const ids = [6659,3165];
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

/***/ 69040:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  createEgress: () => (/* binding */ createEgress)
});

// EXTERNAL MODULE: external "node:dns/promises"
var promises_ = __webpack_require__(71553);
// EXTERNAL MODULE: external "node:tls"
var external_node_tls_ = __webpack_require__(41692);
// EXTERNAL MODULE: ./src/model/egress.ts
var egress = __webpack_require__(11494);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
// EXTERNAL MODULE: ./src/settings/host-rule.ts
var host_rule = __webpack_require__(92122);
// EXTERNAL MODULE: ./node_modules/ipaddr.js/lib/ipaddr.js
var ipaddr = __webpack_require__(48280);
var ipaddr_default = /*#__PURE__*/__webpack_require__.n(ipaddr);
// EXTERNAL MODULE: external "node:http"
var external_node_http_ = __webpack_require__(37067);
;// CONCATENATED MODULE: ./src/egress/proxy-error.ts


/**
 * An error response from the proxy itself. The sandbox reads the message, so it holds only fixed text and valid hosts.
 */
class ProxyError extends Error {
    status;
    constructor(status, message) {
        super(message);
        this.status = status;
    }
}
/** A refusal that an entry in `allow-hosts` would prevent. */
class HostDeniedError extends ProxyError {
    rule;
    constructor(endpoint, reason) {
        super(403, `${(0,host_rule/* spellAsRule */.Vz)(endpoint)} ${reason}`);
        this.rule = (0,host_rule/* spellAsRule */.Vz)(endpoint);
    }
}
function refuseRequest(response, error) {
    if (response.headersSent) {
        response.destroy();
        return;
    }
    const { status, phrase, headers, body } = errorResponse(error);
    response.writeHead(status, phrase, headers).end(body);
}
function refuseTunnel(client, error) {
    const { status, phrase, headers, body } = errorResponse(error);
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}`);
    closeWith(client, [`HTTP/1.1 ${status} ${phrase}`, ...lines, '', body].join('\r\n'));
}
/** Sends `data` and closes the socket without waiting for the client, which could keep it open forever. */
function closeWith(client, data) {
    client.end(data, () => client.destroy());
}
/** Many clients show only the status line of a refused tunnel, so the reason goes there too. */
function errorResponse(error) {
    const { status, message } = error instanceof ProxyError ? error : unreachable(error);
    const body = `refail: ${message}\n`;
    return {
        status,
        phrase: `${external_node_http_.STATUS_CODES[status] ?? ''} (refail: ${message})`,
        headers: { 'Content-Type': 'text/plain', 'Content-Length': String(body.length), Connection: 'close' },
        body,
    };
}
/** Only the error's code is shown, because its message may name the machine's own proxy or addresses. */
function unreachable(error) {
    const code = typeof error === 'object' && error !== null && 'code' in error ? String(error.code) : '';
    return new ProxyError(502, `the connection to the host failed${/^\w{1,64}$/.test(code) ? ` with ${code}` : ''}`);
}

;// CONCATENATED MODULE: ./src/egress/allowlist.ts



/** The ranges that company mirrors use. `reserved` includes the ranges that VPN clients assign. */
const PRIVATE_RANGES = ['private', 'carrierGradeNat', 'uniqueLocal', 'reserved', 'benchmarking'];
/** Cloud metadata services that lie outside the link-local ranges: Azure, Alibaba, Oracle, AWS and Google. */
const METADATA_ADDRESSES = ['168.63.129.16', '100.100.100.200', '192.0.0.192', 'fd00:ec2::254', 'fd20:ce::254'];
/**
 * Returns the addresses that a connection to `endpoint` may use, or none if its name does not resolve. Throws a
 * `HostDeniedError`. A name is resolved only after it is allowed, because a DNS lookup alone could leak data.
 */
async function allowedAddresses(list, endpoint, resolve) {
    const isExact = (rule) => rule.kind !== 'wildcard' && (0,host_rule/* covers */.hU)(rule, endpoint);
    const exact = list.rules.some(isExact) || (await list.lazyRules?.())?.some(isExact) === true;
    if (!exact && !list.rules.some((rule) => (0,host_rule/* covers */.hU)(rule, endpoint)))
        throw new HostDeniedError(endpoint, list.denialReason);
    if ((0,host_rule/* isAddress */.PW)(endpoint.host))
        return [endpoint.host];
    const { port } = endpoint;
    const answers = await resolve(endpoint.host);
    const addresses = answers.filter((answer) => ipaddr_default().isValid(answer)).map(canonical);
    const allowed = addresses.filter((host) => {
        const kind = classifyAddress(host);
        return kind === 'public' || (kind === 'private' && exact) || list.rules.some((rule) => (0,host_rule/* covers */.hU)(rule, { host, port }));
    });
    const [refused] = addresses;
    if (allowed.length > 0 || refused === undefined)
        return allowed;
    throw addresses.some((host) => classifyAddress(host) === 'private')
        ? new HostDeniedError(endpoint, 'has a private address, so allow-hosts must name it without a wildcard')
        : new HostDeniedError({ host: refused, port }, `is a local address behind ${endpoint.host}, and is not in allow-hosts`);
}
/** The ports on which a name may be reached. It is not looked up. */
async function allowedPorts({ rules, lazyRules }, name) {
    const portsIn = (some) => [...new Set(some.flatMap((rule) => (0,host_rule/* portsOf */.a5)(rule, name)))];
    const ports = portsIn(rules);
    return ports.length > 0 ? ports : portsIn((await lazyRules?.()) ?? []);
}
function isLoopback(host) {
    return (0,host_rule/* isAddress */.PW)(host) && ipaddr_default().parse(host).range() === 'loopback';
}
function canonical(address) {
    const parsed = ipaddr_default().parse(address);
    return parsed instanceof (ipaddr_default()).IPv6 ? new (ipaddr_default()).IPv6(parsed.parts).toRFC5952String() : parsed.toString();
}
/** An address that is not known to be public or private counts as local, including IPv6 forms that wrap IPv4. */
function classifyAddress(address) {
    if (METADATA_ADDRESSES.includes(address))
        return 'local';
    const parsed = ipaddr_default().parse(address);
    if (parsed instanceof (ipaddr_default()).IPv6 && parsed.match(ipaddr_default().parseCIDR('::/96')))
        return 'local';
    if (parsed instanceof (ipaddr_default()).IPv6 && parsed.match(ipaddr_default().parseCIDR('64:ff9b::/96'))) {
        // On an IPv6-only network, this is how every IPv4 host is reached.
        return classifyAddress(parsed.toByteArray().slice(12).join('.'));
    }
    if (parsed.range() === 'unicast')
        return 'public';
    return PRIVATE_RANGES.includes(parsed.range()) ? 'private' : 'local';
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/settings/credential-binding.ts
var credential_binding = __webpack_require__(66972);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/egress/certificates.ts
var egress_certificates = __webpack_require__(22683);
;// CONCATENATED MODULE: ./src/egress/java-setup.ts


/** Java's default password. It protects nothing, because the store holds only public certificates. */
const STORE_PASSWORD = 'changeit';
const JKS = { magic: 0xfeedfeed, version: 2, trustedCertificate: 2, digestSalt: 'Mighty Aphrodite' };
/**
 * Java ignores the variables for proxies and CAs, so it is configured through files. JAVA_TOOL_OPTIONS would make every
 * JVM print a line that the original job did not have, and workflows overwrite MAVEN_OPTS and GRADLE_OPTS.
 */
function javaHomeFiles(proxy, trustStore) {
    const properties = [...(proxy ? proxyProperties(proxy) : []), ...(trustStore ? trustProperties(trustStore) : [])];
    if (properties.length === 0)
        return {};
    return {
        '.gradle/gradle.properties': properties.map((property) => `systemProp.${property}\n`).join(''),
        '.mavenrc': `MAVEN_OPTS="${properties.map((property) => `-D${property}`).join(' ')} $MAVEN_OPTS"\n`,
    };
}
function proxyProperties({ url, directHosts }) {
    const { hostname, port } = new URL(url);
    const nonProxyHosts = directHosts
        .filter((host) => /^[\w.:-]+$/.test(host))
        .map((host) => (host.includes(':') ? `[${host}]` : host));
    return [
        ...['http', 'https'].flatMap((scheme) => [`${scheme}.proxyHost=${hostname}`, `${scheme}.proxyPort=${port}`]),
        `http.nonProxyHosts=${nonProxyHosts.join('|')}`,
        // Maven 3.9 otherwise reads only settings.xml, which setup-java overwrites.
        'aether.connector.http.useSystemProperties=true',
    ];
}
function trustProperties(path) {
    const key = 'javax.net.ssl.trustStore';
    return [`${key}=${path}`, `${key}Type=JKS`, `${key}Password=${STORE_PASSWORD}`];
}
/** Java cannot read a PEM bundle. Every version reads JKS, which is a list of certificates and a digest. */
function javaTrustStore(certificates) {
    const entries = certificates.flatMap((certificate, index) => {
        const der = Buffer.from((0,egress_certificates/* certificateBody */.y)(certificate), 'base64');
        const createdAt = Buffer.alloc(8);
        return [uint(JKS.trustedCertificate, 4), java_setup_text(`ca-${index}`), createdAt, java_setup_text('X.509'), uint(der.length, 4), der];
    });
    const store = Buffer.concat([uint(JKS.magic, 4), uint(JKS.version, 4), uint(certificates.length, 4), ...entries]);
    const password = Buffer.from(STORE_PASSWORD, 'utf16le').swap16();
    return Buffer.concat([store, (0,external_node_crypto_.createHash)('sha1').update(password).update(JKS.digestSalt).update(store).digest()]);
}
function uint(value, bytes) {
    const buffer = Buffer.alloc(bytes);
    buffer.writeUIntBE(value, 0, bytes);
    return buffer;
}
function java_setup_text(ascii) {
    return Buffer.concat([uint(ascii.length, 2), Buffer.from(ascii)]);
}

;// CONCATENATED MODULE: ./src/egress/client-setup.ts






/** `[::1]` is left out, because it makes Python's httpx crash. */
const LOCAL_HOSTS = ['localhost', '127.0.0.1', '::1', '0.0.0.0', 'refail'];
/** Each of these variables replaces a tool's trusted roots. OpenSSL, Go, uv, .NET and Ruby read SSL_CERT_FILE. */
const BUNDLE_VARIABLES = [
    'SSL_CERT_FILE',
    'CURL_CA_BUNDLE',
    'GIT_SSL_CAINFO',
    'REQUESTS_CA_BUNDLE',
    'PIP_CERT',
    'CARGO_HTTP_CAINFO',
    'BUNDLE_SSL_CA_CERT',
    'COMPOSER_CAFILE',
];
/** Each of these variables adds to a tool's trusted roots. */
const EXTRA_CA_VARIABLES = ['NODE_EXTRA_CA_CERTS', 'DENO_CERT'];
const FILES = { bundle: 'ca-bundle.pem', extra: 'ca-extra.pem', java: 'ca-bundle.jks', apt: 'apt.conf' };
function clientSetup(options) {
    const { folder, bindings, certificates, npmRegistry } = options;
    const addresses = options.rules.flatMap(({ kind, host, port }) => (kind === 'address' && port ? { host, port } : []));
    // The sandbox can give a name an address of its own, but it cannot take over an address outside loopback.
    const proxy = addresses.every(({ host }) => isLoopback(host))
        ? undefined
        : { url: options.proxyUrl, directHosts: [...LOCAL_HOSTS, ...options.localNames] };
    const placeholders = Object.fromEntries(bindings.map((binding) => [binding.variable, (0,credential_binding/* placeholderFor */.fr)(binding)]));
    const trust = certificates.length > 0 ? trustSetup(certificates, folder) : undefined;
    const npmSettings = [
        ...(npmRegistry === undefined ? [] : registrySettings(new URL(npmRegistry), bindings)),
        // A `cafile` in the image's global configuration would override NODE_EXTRA_CA_CERTS.
        ...(trust ? [`cafile=${external_node_path_.posix.join(folder, FILES.bundle)}`] : []),
    ];
    const yarnSettings = yarnrc(proxy?.url, npmRegistry);
    return {
        env: {
            ...placeholders,
            ...(proxy && proxyVariables(proxy)),
            ...(npmRegistry !== undefined && { COREPACK_NPM_REGISTRY: npmRegistry.replace(/\/$/, '') }),
            ...trust?.env,
        },
        files: trust?.files ?? {},
        // These are files because variables would override the project's own choice of registry.
        homeFiles: {
            ...(npmSettings.length > 0 && { '.npmrc': `${npmSettings.join('\n')}\n` }),
            ...(yarnSettings !== '' && { '.yarnrc.yml': yarnSettings }),
            ...javaHomeFiles(proxy, trust && external_node_path_.posix.join(folder, FILES.java)),
        },
        loopbackEndpoints: addresses.filter(({ host }) => isLoopback(host)),
    };
}
function proxyVariables({ url, directHosts }) {
    return {
        ...allSetTo(url, ['http_proxy', 'HTTP_PROXY', 'https_proxy', 'HTTPS_PROXY']),
        ...allSetTo(directHosts.join(','), ['no_proxy', 'NO_PROXY']),
        NODE_USE_ENV_PROXY: '1',
    };
}
function trustSetup(certificates, folder) {
    const all = [...certificates, ...external_node_tls_.rootCertificates];
    const bundlePath = external_node_path_.posix.join(folder, FILES.bundle);
    return {
        env: {
            ...allSetTo(bundlePath, BUNDLE_VARIABLES),
            ...allSetTo(external_node_path_.posix.join(folder, FILES.extra), EXTRA_CA_VARIABLES),
            APT_CONFIG: external_node_path_.posix.join(folder, FILES.apt),
        },
        files: {
            [FILES.bundle]: `${all.join('\n')}\n`,
            [FILES.extra]: `${certificates.join('\n')}\n`,
            [FILES.java]: javaTrustStore(all),
            [FILES.apt]: `Acquire::https::CaInfo "${bundlePath}";\n`,
        },
    };
}
/** Lines of `.npmrc`, which npm, pnpm, Yarn 1, Bun and Deno read. */
function registrySettings(registry, bindings) {
    const endpoint = (0,host_rule/* endpointOf */.X5)(registry);
    const binding = bindings.find((each) => endpoint && (0,host_rule/* isSameEndpoint */.sm)(each, endpoint));
    const token = binding ? [`//${registry.host}${registry.pathname}:_authToken=${(0,credential_binding/* placeholderFor */.fr)(binding)}`] : [];
    return [`registry=${registry.href}`, ...token];
}
/** Yarn 2 and later read neither the proxy variables nor `.npmrc`. */
function yarnrc(proxyUrl, registry) {
    const url = registry === undefined ? undefined : new URL(registry);
    const settings = {
        ...(proxyUrl !== undefined && { httpProxy: proxyUrl, httpsProxy: proxyUrl }),
        ...(url && { npmRegistryServer: url.href }),
        ...(url?.protocol === 'http:' && { unsafeHttpWhitelist: [url.hostname] }),
    };
    return Object.entries(settings)
        .map(([key, value]) => `${key}: ${JSON.stringify(value)}\n`)
        .join('');
}
function allSetTo(value, names) {
    return Object.fromEntries(names.map((name) => [name, value]));
}

;// CONCATENATED MODULE: ./src/egress/headers.ts
const HOP_BY_HOP = /^(?:connection|keep-alive|proxy-.*|te|trailer|transfer-encoding|upgrade|expect|host)$/;
/**
 * The headers that a proxy forwards. Those that `Connection` names are not dropped: if it named `Content-Length`, the
 * body would reach the server as a second, unchecked request.
 */
function endToEndHeaders(message) {
    const entries = Object.entries(message.headersDistinct).map(([name, values = []]) => [name, values]);
    return without(Object.fromEntries(entries), (name) => HOP_BY_HOP.test(name));
}
function without(headers, isUnwanted) {
    return Object.fromEntries(Object.entries(headers).filter(([name]) => !isUnwanted(name)));
}

;// CONCATENATED MODULE: ./src/egress/credentials.ts



/** A shorter secret could occur by chance in a download, which masking would then corrupt. */
const USABLE_SECRET = /^[ -~]{8,8192}$/;
const CREDENTIAL_HEADER = /(?:^|-)(?:authorization|auth|apikey|key|token|secret)$/;
/** These headers can make a server act on a different method, path or host from the one that was checked. */
const OVERRIDE_HEADER = /^(?:forwarded|x[-_](?:forwarded|original|rewrite|http[-_]method|method|host)(?:[-_].*)?)$/;
/** Validates the secrets and drops the empty ones, which is what GitHub gives to a fork's pull request. */
function usableCredentials(credentials) {
    const present = credentials.map((each) => ({ ...each, secret: each.secret.trim() })).filter(({ secret }) => secret);
    const unusable = present.find(({ secret }) => !USABLE_SECRET.test(secret));
    if (!unusable)
        return present;
    throw new errors/* RefailError */.oC('input', `The secret in ${unusable.binding.variable} cannot be bound: it must be one line of 8 to 8,192 ASCII characters.`);
}
/**
 * Replaces placeholders with secrets if the request is within a binding's scope. Otherwise a header that holds a
 * placeholder is dropped, so that requests that need no credential still work.
 */
function withSecrets(headers, target, credentials) {
    const inScope = credentials.filter(({ binding }) => (0,credential_binding/* isInScope */.yX)(binding, target.method, target.path));
    const entries = Object.entries(without(headers, (name) => OVERRIDE_HEADER.test(name))).map(([name, values]) => {
        if (!CREDENTIAL_HEADER.test(name))
            return [name, values];
        const sendable = (value) => {
            const real = substitute(value, inScope);
            if (real !== undefined)
                return [real];
            return substitute(value, credentials) === undefined ? [value] : [];
        };
        return [name, values.flatMap(sendable)];
    });
    return Object.fromEntries(entries);
}
/** Only a whole token, user name or password is replaced. Undefined when there is no placeholder. */
function substitute(value, credentials) {
    const secretFor = (text) => credentials.find(({ binding }) => (0,credential_binding/* placeholderFor */.fr)(binding) === text)?.secret;
    const [, scheme = '', token = ''] = /^([\w-]+ +)?(\S+)$/.exec(value) ?? [];
    const secret = secretFor(token);
    if (secret !== undefined)
        return scheme + secret;
    if (scheme.trim().toLowerCase() !== 'basic')
        return undefined;
    const parts = Buffer.from(token, 'base64').toString('latin1').split(':');
    if (parts.every((part) => secretFor(part) === undefined))
        return undefined;
    return scheme + Buffer.from(parts.map((part) => secretFor(part) ?? part).join(':'), 'latin1').toString('base64');
}

;// CONCATENATED MODULE: ./src/egress/default-hosts.ts
/** The hosts that a replay may reach by default. npm's registry and the apt mirrors are read from the machine. */
const DEFAULT_HOSTS = {
    GitHub: [
        'github.com',
        'api.github.com',
        'codeload.github.com',
        'raw.githubusercontent.com',
        'media.githubusercontent.com',
        'objects.githubusercontent.com',
        'release-assets.githubusercontent.com',
        'github-cloud.githubusercontent.com',
    ],
    JavaScript: [
        'nodejs.org',
        'registry.yarnpkg.com',
        'repo.yarnpkg.com',
        'get.pnpm.io',
        'bun.sh',
        'deno.land',
        'dl.deno.land',
        'jsr.io',
        'npm.jsr.io',
    ],
    'Browsers and engines that npm packages download': [
        'cdn.playwright.dev',
        'playwright.download.prss.microsoft.com',
        'download.cypress.io',
        'cdn.cypress.io',
        'binaries.prisma.sh',
    ],
    Python: [
        'pypi.org',
        'pypi.python.org',
        'files.pythonhosted.org',
        'www.python.org',
        'downloads.python.org',
        'bootstrap.pypa.io',
        'install.python-poetry.org',
        'astral.sh',
        'releases.astral.sh',
        'repo.anaconda.com',
        'conda.anaconda.org',
        'download.pytorch.org',
    ],
    // The module proxy redirects large modules and toolchains to Google's storage.
    Go: [
        'proxy.golang.org',
        'sum.golang.org',
        'go.dev',
        'golang.org',
        'dl.google.com',
        'storage.googleapis.com',
        'golangci-lint.run',
    ],
    Rust: ['crates.io', 'index.crates.io', 'static.crates.io', 'static.rust-lang.org', 'sh.rustup.rs'],
    Java: [
        'repo.maven.apache.org',
        'repo1.maven.org',
        'maven.google.com',
        'services.gradle.org',
        'downloads.gradle.org',
        'plugins.gradle.org',
        'plugins-artifacts.gradle.org',
        'api.adoptium.net',
        'api.foojay.io',
        'api.azul.com',
        'cdn.azul.com',
        'corretto.aws',
        'api.bell-sw.com',
        'download.oracle.com',
        'download.visualstudio.microsoft.com',
        'cache-redirector.jetbrains.com',
        'central.sonatype.com',
        'jitpack.io',
        'repo.clojars.org',
    ],
    Ruby: ['rubygems.org', 'index.rubygems.org', 'api.rubygems.org', 'cache.ruby-lang.org'],
    PHP: ['packagist.org', 'repo.packagist.org', 'getcomposer.org', 'pecl.php.net', 'www.php.net'],
    '.NET': [
        'api.nuget.org',
        'www.nuget.org',
        'globalcdn.nuget.org',
        'dot.net',
        'aka.ms',
        'builds.dotnet.microsoft.com',
        'ci.dot.net',
    ],
    'C and C++': ['cmake.org', 'apt.llvm.org', 'center.conan.io', 'center2.conan.io', 'wrapdb.mesonbuild.com'],
    Haskell: ['get-ghcup.haskell.org', 'downloads.haskell.org', 'hackage.haskell.org'],
    'Other languages and tools': [
        'repo.hex.pm',
        'builds.hex.pm',
        'pub.dev',
        'releases.bazel.build',
        'bcr.bazel.build',
        'mise.jdx.dev',
    ],
    'System packages': [
        'archive.ubuntu.com',
        '*.archive.ubuntu.com',
        'security.ubuntu.com',
        'ports.ubuntu.com',
        '*.debian.org',
        'packages.microsoft.com',
    ],
};
/** The registries from which the engine may pull a workflow's images. Only a root sandbox can reach them itself. */
const DEFAULT_IMAGE_REGISTRIES = [
    'docker.io',
    'index.docker.io',
    'registry-1.docker.io',
    'registry.hub.docker.com',
    'ghcr.io',
    'quay.io',
    'gcr.io',
    'mirror.gcr.io',
    'public.ecr.aws',
    'mcr.microsoft.com',
    'registry.k8s.io',
    'registry.gitlab.com',
    'registry.access.redhat.com',
    'container-registry.oracle.com',
    'docker.elastic.co',
    'icr.io',
];
/** Where the most used of those registries send a client for its token and its layers. */
const IMAGE_DOWNLOAD_HOSTS = [
    'auth.docker.io',
    'production.cloudflare.docker.com',
    'production.cloudfront.docker.com',
    'pkg-containers.githubusercontent.com',
    '*.quay.io',
    '*.data.mcr.microsoft.com',
];

;// CONCATENATED MODULE: ./src/egress/destination.ts


const DEFAULT_PORTS = { http: 80, https: 443 };
/**
 * Returns the target of a request, or throws a `ProxyError`. `tunnel` is set if the request arrived inside a tunnel.
 */
function targetOf(request, tunnel) {
    const { method = '', url = '' } = request;
    if (method === 'TRACE')
        throw new ProxyError(405, 'the proxy never forwards TRACE');
    const target = tunnel ? { ...tunnel, path: url } : parseAbsoluteForm(url);
    if (!target?.path.startsWith('/'))
        throw new ProxyError(400, 'this proxy accepts http:// URLs, and CONNECT for https://');
    const namesTarget = (header) => {
        const named = (0,host_rule/* parseEndpoint */.Bk)(header, target.endpoint.port);
        return named !== undefined && (0,host_rule/* isSameEndpoint */.sm)(named, target.endpoint);
    };
    if (!(request.headersDistinct.host ?? []).every(namesTarget)) {
        throw new ProxyError(421, 'the Host header does not match the requested host');
    }
    return { ...target, method };
}
function parseAbsoluteForm(url) {
    const [origin, authority = ''] = /^http:\/\/([^/?]*)/i.exec(url) ?? [];
    const endpoint = (0,host_rule/* parseEndpoint */.Bk)(authority.slice(authority.lastIndexOf('@') + 1), DEFAULT_PORTS.http);
    if (origin === undefined || !endpoint)
        return undefined;
    return { scheme: 'http', endpoint, path: url.slice(origin.length).replace(/^(?!\/)/, '/') };
}

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(77030);
// EXTERNAL MODULE: external "node:querystring"
var external_node_querystring_ = __webpack_require__(41792);
// EXTERNAL MODULE: ./src/settings/proxy-settings.ts
var proxy_settings = __webpack_require__(40571);
;// CONCATENATED MODULE: ./src/egress/upstream-proxy.ts





/** The proxy through which this machine reaches `endpoint`, if any. */
function upstreamFor(settings, endpoint, scheme) {
    const text = isLoopback(endpoint.host) ? undefined : (0,proxy_settings/* proxyUrlFor */.t)(settings, endpoint, scheme);
    if (text === undefined)
        return undefined;
    const url = /^https?:/i.test(text) && URL.canParse(text) ? new URL(text) : undefined;
    const proxy = url && (0,host_rule/* endpointOf */.X5)(url);
    if (!proxy)
        throw new ProxyError(502, `this machine's ${scheme}_proxy is not an http:// or https:// URL`);
    const credential = `${(0,external_node_querystring_.unescape)(url.username)}:${(0,external_node_querystring_.unescape)(url.password)}`;
    return {
        ...proxy,
        secure: url.protocol === 'https:',
        basicCredential: credential === ':' ? undefined : Buffer.from(credential).toString('base64'),
    };
}
function proxyHeaders({ basicCredential }) {
    return basicCredential === undefined ? {} : { 'proxy-authorization': `Basic ${basicCredential}` };
}

;// CONCATENATED MODULE: ./src/egress/dialer.ts







/** Node's default of 250 ms gives up on an address that is merely far away. */
const ADDRESS_ATTEMPT_MS = 2_000;
/** Opens every outgoing connection for a sandbox, so that none can bypass the allowlist. */
class Dialer {
    options;
    sockets = new Set();
    pending = 0;
    closed = false;
    constructor(options) {
        this.options = options;
    }
    /** The proxy that a plain HTTP request must be addressed to, if any. */
    httpProxyFor(endpoint) {
        return upstreamFor(this.options.proxies, endpoint, 'http');
    }
    /** A connection for plain HTTP requests: to `httpProxyFor(endpoint)` where there is one. */
    http(endpoint) {
        return this.withPendingLimit(() => this.dial(endpoint, 'http'));
    }
    /** A byte stream to the endpoint itself. */
    tunnel(endpoint) {
        return this.withPendingLimit(() => this.dial(endpoint, 'https'));
    }
    /** A TLS connection whose certificate has been verified. */
    https(endpoint) {
        return this.withPendingLimit(async () => this.secure(await this.dial(endpoint, 'https'), endpoint));
    }
    close() {
        this.closed = true;
        for (const socket of this.sockets)
            socket.destroy();
    }
    async withPendingLimit(attempt) {
        if (this.pending >= this.options.maxPending)
            throw new ProxyError(503, 'too many connections are being opened');
        this.pending++;
        return attempt().finally(() => this.pending--);
    }
    async dial(endpoint, scheme) {
        const addresses = await this.options.addressesOf(endpoint);
        const proxy = upstreamFor(this.options.proxies, endpoint, scheme);
        if (proxy) {
            const plain = await this.open(proxy);
            const socket = proxy.secure ? await this.secure(plain, proxy) : plain;
            return scheme === 'http' ? socket : this.openTunnel(socket, proxy, endpoint);
        }
        if (addresses.length === 0)
            throw new ProxyError(502, `${endpoint.host} does not resolve on this machine`);
        // The checked addresses are reused, because a second lookup could return different ones (DNS rebinding).
        const answers = addresses.map((address) => ({ address, family: (0,external_node_net_.isIP)(address) }));
        return this.open(endpoint, (_name, _options, answer) => process.nextTick(answer, null, answers));
    }
    async open({ host, port }, lookup) {
        if (this.closed)
            throw new ProxyError(503, 'the replay has ended');
        const fallback = { autoSelectFamily: true, autoSelectFamilyAttemptTimeout: ADDRESS_ATTEMPT_MS };
        const socket = this.track((0,external_node_net_.connect)({ host, port, lookup, noDelay: true, ...fallback }));
        await this.withTimeout(socket, (0,external_node_events_.once)(socket, 'connect'));
        return socket;
    }
    async secure(plain, { host }) {
        const socket = (0,external_node_tls_.connect)({
            socket: plain,
            host,
            servername: (0,host_rule/* isAddress */.PW)(host) ? undefined : host,
            secureContext: this.options.trustedRoots(),
            // This is explicit so that NODE_TLS_REJECT_UNAUTHORIZED cannot cause a credential to be sent to an unverified
            // server.
            rejectUnauthorized: true,
        });
        await this.withTimeout(this.track(socket), (0,external_node_events_.once)(socket, 'secureConnect'));
        return socket;
    }
    async openTunnel(socket, proxy, endpoint) {
        const path = (0,host_rule/* formatEndpoint */.T0)(endpoint);
        const headers = { host: path, connection: 'keep-alive', ...proxyHeaders(proxy) };
        const connectRequest = (0,external_node_http_.request)({ method: 'CONNECT', path, headers, createConnection: () => socket }).end();
        const [{ statusCode }] = (await this.withTimeout(socket, (0,external_node_events_.once)(connectRequest, 'connect')));
        if (statusCode === 200)
            return socket;
        socket.destroy();
        throw new ProxyError(502, `this machine's own proxy answered ${statusCode ?? 'nothing'} for ${path}`);
    }
    track(socket) {
        this.sockets.add(socket);
        return socket.on('error', () => socket.destroy()).once('close', () => this.sockets.delete(socket));
    }
    async withTimeout(socket, step) {
        const giveUp = () => void socket.destroy(new ProxyError(504, 'the host did not answer in time'));
        const timer = setTimeout(giveUp, this.options.timeoutMs).unref();
        try {
            return await step;
        }
        finally {
            clearTimeout(timer);
        }
    }
}

// EXTERNAL MODULE: ./src/egress/machine-network.ts + 3 modules
var machine_network = __webpack_require__(73165);
// EXTERNAL MODULE: external "node:stream/promises"
var external_node_stream_promises_ = __webpack_require__(46466);
// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(38522);
// EXTERNAL MODULE: external "node:stream"
var external_node_stream_ = __webpack_require__(57075);
;// CONCATENATED MODULE: ./src/egress/secret-mask.ts

const STAR = 0x2a;
/** Overwrites secrets in what a server sends back. Lengths stay the same, so `Content-Length` still holds. */
class SecretMask {
    patterns;
    constructor(secrets) {
        this.patterns = [...new Set(secrets.flatMap(spellingsOf))].map((spelling) => Buffer.from(spelling));
    }
    headers(headers) {
        const hide = (text) => this.masked(Buffer.from(text, 'latin1')).toString('latin1');
        return Object.fromEntries(Object.entries(headers).map(([name, values]) => [hide(name), values.map(hide)]));
    }
    /** Holds back only what could be the start of a secret, so that event streams are not delayed. */
    body() {
        let held = Buffer.alloc(0);
        let heldMasked = held;
        return new external_node_stream_.Transform({
            transform: (chunk, _encoding, done) => {
                const bytes = Buffer.concat([held, chunk]);
                const masked = this.masked(bytes, Buffer.concat([heldMasked, chunk]));
                const cut = Math.min(...this.patterns.map((pattern) => unfinishedMatch(bytes, pattern)));
                held = bytes.subarray(cut);
                heldMasked = masked.subarray(cut);
                done(null, masked.subarray(0, cut));
            },
            flush: (done) => done(null, heldMasked),
        });
    }
    /** Searches the original and writes to a copy, because matches may overlap. */
    masked(original, copy = Buffer.from(original)) {
        for (const pattern of this.patterns) {
            for (let at = original.indexOf(pattern); at !== -1; at = original.indexOf(pattern, at + 1)) {
                copy.fill(STAR, at, at + pattern.length);
            }
        }
        return copy;
    }
}
function spellingsOf(secret) {
    const json = JSON.stringify(secret).slice(1, -1);
    const base64 = [0, 1, 2].map((offset) => base64Within(secret, offset));
    return [secret, secret.toLowerCase(), encodeURIComponent(secret), json, json.replaceAll('/', '\\/'), ...base64];
}
/** The base64 digits that depend on the secret alone when `offset` bytes, such as a user name, come before it. */
function base64Within(secret, offset) {
    const bytes = Buffer.concat([Buffer.alloc(offset), Buffer.from(secret)]);
    return bytes.toString('base64').slice(Math.ceil((offset * 4) / 3), Math.floor((bytes.length * 4) / 3));
}
/** The index at which a partial match at the end of `bytes` starts, or the length of `bytes` if there is none. */
function unfinishedMatch(bytes, pattern) {
    for (let start = Math.max(0, bytes.length - pattern.length + 1); start < bytes.length; start++) {
        if (bytes[start] === pattern[0] && bytes.subarray(start).equals(pattern.subarray(0, bytes.length - start))) {
            return start;
        }
    }
    return bytes.length;
}

;// CONCATENATED MODULE: ./src/egress/forwarder.ts











/** This is shorter than the five seconds after which many servers drop an idle connection. */
const POOL_IDLE_MS = 4_000;
/** Forwards the HTTP requests that the proxy can read. Redirects are returned to the client and never followed. */
class Forwarder {
    dialer;
    credentials;
    pools;
    constructor(dialer, credentials) {
        this.dialer = dialer;
        this.credentials = credentials;
        this.pools = { http: pool((to) => dialer.http(to)), https: pool((to) => dialer.https(to)) };
    }
    async forward(request, response, target) {
        const { outgoing, mask } = this.start(request, target);
        const abandon = () => void outgoing.destroy();
        response.once('close', abandon);
        // The first error is awaited below. A later error, while the response streams, also ends that stream.
        outgoing.on('error', abandon);
        request.pipe(outgoing);
        const [upstream] = (await (0,external_node_events_.once)(outgoing, 'response'));
        await sendResponse(upstream, response, mask);
    }
    start(request, target) {
        const { scheme, endpoint, method, path } = target;
        const host = (0,host_rule/* formatEndpoint */.T0)(endpoint, DEFAULT_PORTS[scheme]);
        const proxy = scheme === 'http' ? this.dialer.httpProxyFor(endpoint) : undefined;
        const bound = this.credentials.filter(({ binding }) => scheme === 'https' && (0,host_rule/* isSameEndpoint */.sm)(binding, endpoint));
        // A proxy's error page may quote the request, as a server's may.
        const secrets = proxy?.basicCredential ? [proxy.basicCredential] : bound.map(({ secret }) => secret);
        let headers = endToEndHeaders(request);
        if (bound.length > 0)
            headers = withSecrets(headers, target, bound);
        if (secrets.length > 0)
            headers = withoutRangeOrCompression(headers);
        const outgoing = (0,external_node_http_.request)({
            ...endpoint,
            method,
            path: proxy ? `http://${host}${path}` : path,
            agent: this.pools[scheme],
            headers: {
                host,
                ...headers,
                ...(request.headers['transfer-encoding'] !== undefined && { 'transfer-encoding': 'chunked' }),
                ...(proxy && proxyHeaders(proxy)),
            },
        });
        return { outgoing, mask: secrets.length > 0 ? new SecretMask(secrets) : undefined };
    }
}
/** Connections are pooled by host and port, so a reused one has passed the allowlist for that same endpoint. */
function pool(dial) {
    return Object.assign(new external_node_http_.Agent({ keepAlive: true, timeout: POOL_IDLE_MS }), {
        createConnection({ host, port }, done) {
            dial({ host, port }).then((socket) => done(null, socket), done);
        },
    });
}
/** A secret could not be masked in a response that is compressed, or fetched a few bytes at a time. */
function withoutRangeOrCompression(headers) {
    return { ...without(headers, (name) => name.endsWith('range')), 'accept-encoding': ['identity'] };
}
async function sendResponse(upstream, response, mask) {
    const status = upstream.statusCode ?? 502;
    const headers = endToEndHeaders(upstream);
    if (!mask) {
        await (0,external_node_stream_promises_.pipeline)(upstream, response.writeHead(status, headers));
        return;
    }
    const decoders = decodersFor(upstream);
    const remaining = without(headers, (name) => decoders.length > 0 && /^content-(?:encoding|length)$/.test(name));
    await (0,external_node_stream_promises_.pipeline)([upstream, ...decoders, mask.body(), response.writeHead(status, mask.headers(remaining))]);
}
function decodersFor(upstream) {
    const encoding = upstream.headers['content-encoding']?.toLowerCase() ?? 'identity';
    if (encoding === 'identity')
        return [];
    if (encoding === 'gzip' || encoding === 'deflate')
        return [(0,external_node_zlib_.createUnzip)()];
    if (encoding === 'br')
        return [(0,external_node_zlib_.createBrotliDecompress)()];
    throw new ProxyError(502, 'the response has a content encoding that cannot be checked for credentials');
}

;// CONCATENATED MODULE: ./src/egress/client-hello.ts
const HANDSHAKE_RECORD = 22;
const RECORD_HEADER_BYTES = 5;
const CLIENT_HELLO = 1;
const MESSAGE_HEADER_BYTES = 4;
const VERSION_AND_RANDOM_BYTES = 34;
const SERVER_NAME_EXTENSION = 0;
/** A real ClientHello, even with post-quantum keys, is about 2 KiB in one or a few records. */
const MAX_HELLO_BYTES = 16 * 1024;
const MAX_RECORDS = 64;
/** Reads a ClientHello (RFC 8446, section 4.1.2), which may be split between packets and between records. */
function readClientHello(bytes) {
    if (bytes.length > 0 && bytes[0] !== HANDSHAKE_RECORD)
        return { kind: 'not-tls' };
    const fragments = [];
    let length = 0;
    let rest = bytes;
    while (fragments.length < MAX_RECORDS) {
        if (rest.length < RECORD_HEADER_BYTES)
            return { kind: 'incomplete' };
        const end = RECORD_HEADER_BYTES + rest.readUInt16BE(3);
        if (rest[0] !== HANDSHAKE_RECORD || length + end > MAX_HELLO_BYTES)
            break;
        if (rest.length < end)
            return { kind: 'incomplete' };
        fragments.push(rest.subarray(RECORD_HEADER_BYTES, end));
        length += end - RECORD_HEADER_BYTES;
        rest = rest.subarray(end);
        const header = Buffer.concat(fragments, MESSAGE_HEADER_BYTES);
        if (length >= header.length + header.readUIntBE(1, 3))
            return parseHello(new FieldReader(Buffer.concat(fragments)));
    }
    return { kind: 'malformed' };
}
/** Every name is reported, as servers disagree on which of several counts. */
function parseHello(message) {
    try {
        if (message.integer(1) !== CLIENT_HELLO)
            return { kind: 'malformed' };
        const hello = message.vector(3);
        hello.take(VERSION_AND_RANDOM_BYTES);
        skipSessionCiphersAndCompression(hello);
        const serverNames = [];
        const extensions = hello.isEmpty() ? hello : hello.vector(2);
        while (!extensions.isEmpty()) {
            const type = extensions.integer(2);
            const extension = extensions.vector(2);
            if (type === SERVER_NAME_EXTENSION)
                serverNames.push(...namesIn(extension.vector(2)));
        }
        return { kind: 'tls', serverNames };
    }
    catch (error) {
        if (error instanceof TruncatedFieldError)
            return { kind: 'malformed' };
        throw error;
    }
}
function skipSessionCiphersAndCompression(hello) {
    for (const lengthBytes of [1, 2, 1])
        hello.vector(lengthBytes);
}
function* namesIn(list) {
    while (!list.isEmpty()) {
        list.take(1);
        yield list.take(list.integer(2)).toString('latin1');
    }
}
class TruncatedFieldError extends Error {
}
/** A cursor that throws rather than read past the end. */
class FieldReader {
    rest;
    constructor(rest) {
        this.rest = rest;
    }
    isEmpty() {
        return this.rest.length === 0;
    }
    take(length) {
        if (length > this.rest.length)
            throw new TruncatedFieldError('A field runs past the end of its message.');
        const field = this.rest.subarray(0, length);
        this.rest = this.rest.subarray(length);
        return field;
    }
    integer(bytes) {
        return this.take(bytes).readUIntBE(0, bytes);
    }
    vector(lengthBytes) {
        return new FieldReader(this.take(this.integer(lengthBytes)));
    }
}

;// CONCATENATED MODULE: ./src/egress/tunnel.ts





const ACCESS_DENIED_ALERT = Uint8Array.of(21, 3, 3, 0, 2, 2, 49);
const INTERNAL_ERROR_ALERT = Uint8Array.of(21, 3, 3, 0, 2, 2, 80);
/** Handles a CONNECT request. It throws only while an HTTP error can still be sent to the client. */
async function openTunnel(client, endpoint, options) {
    const { dialer, identity, isTransparent, serveRequests } = options;
    const server = identity || isTransparent ? undefined : await dialer.tunnel(endpoint);
    if (!isTransparent)
        client.write('HTTP/1.1 200 Connection Established\r\n\r\n');
    const hello = await peek(client, options.timeoutMs);
    const refuse = (reason, alert) => {
        options.debug(`The proxy closed a tunnel to ${(0,host_rule/* formatEndpoint */.T0)(endpoint)}: ${reason}`);
        closeWith(client, alert);
    };
    const isValidHello = hello.kind === 'tls' && matchesServerNames(endpoint.host, hello.serverNames);
    if (isValidHello && !identity) {
        try {
            splice(client, server ?? (await dialer.tunnel(endpoint)));
        }
        catch (error) {
            refuse((0,errors/* messageOf */.bD)(error), error instanceof HostDeniedError ? ACCESS_DENIED_ALERT : INTERNAL_ERROR_ALERT);
        }
        return;
    }
    server?.destroy();
    if (isValidHello) {
        const secured = new external_node_tls_.TLSSocket(client, { isServer: true, secureContext: identity, ALPNProtocols: ['http/1.1'] });
        serveRequests(secured, { scheme: 'https', endpoint });
    }
    else if (hello.kind === 'not-tls') {
        // Plain HTTP's Host header gets the same check as outside a tunnel.
        serveRequests(client, { scheme: 'http', endpoint });
    }
    else {
        const problem = hello.kind === 'tls' ? 'does not name that host' : `is ${hello.kind}`;
        refuse(`the TLS ClientHello ${problem}.`, ACCESS_DENIED_ALERT);
    }
}
/** One CDN address hosts many sites, so the TLS server name must be the allowed host. An IP address needs no name. */
function matchesServerNames(host, serverNames) {
    const matches = (name) => [host, `${host}.`].includes(name.toLowerCase());
    return serverNames.every(matches) && (serverNames.length > 0 || (0,host_rule/* isAddress */.PW)(host));
}
/** Reads until the ClientHello can be classified, and then puts the bytes back. */
function peek(client, timeoutMs) {
    return new Promise((resolve) => {
        let bytes = Buffer.alloc(0);
        const finish = (hello) => {
            clearTimeout(timer);
            client.pause().off('data', read).off('end', giveUp).off('close', giveUp);
            resolve(hello);
        };
        const giveUp = () => finish({ kind: 'incomplete' });
        const read = (chunk) => {
            bytes = Buffer.concat([bytes, chunk]);
            const hello = readClientHello(bytes);
            if (hello.kind === 'incomplete')
                return;
            finish(hello);
            client.unshift(bytes);
        };
        const timer = setTimeout(giveUp, timeoutMs);
        client.on('data', read).on('end', giveUp).on('close', giveUp).resume();
        if (!client.readable)
            giveUp();
    });
}
function splice(client, server) {
    if (client.destroyed || server.destroyed) {
        client.destroy();
        server.destroy();
        return;
    }
    client.once('close', () => server.destroy());
    server.once('close', () => client.destroySoon());
    client.pipe(server).pipe(client);
}

;// CONCATENATED MODULE: ./src/egress/proxy-server.ts








const DEFAULT_LIMITS = {
    connections: 1024,
    headerBytes: 32 * 1024,
    /** The number of requests that may wait on one connection. apt pipelines ten. */
    pipelinedRequests: 64,
    /** The timeout for a request's headers, for a ClientHello, and for each step of connecting to a host. */
    handshakeMs: 30_000,
    /** The idle timeout is long because an API may take minutes to send its first byte. */
    idleMs: 600_000,
};
const PORTS_PATH = '/ports/';
/** An HTTP proxy for untrusted clients. */
class ProxyServer {
    options;
    server;
    forwarder;
    clients = new Set();
    tunnels = new WeakMap();
    queues = new WeakMap();
    constructor(options) {
        this.options = options;
        const { limits, debug } = options;
        this.forwarder = new Forwarder(options.dialer, options.credentials);
        this.server = (0,external_node_http_.createServer)({
            maxHeaderSize: limits.headerBytes,
            headersTimeout: limits.handshakeMs,
            connectionsCheckingInterval: limits.handshakeMs,
            keepAliveTimeout: limits.idleMs,
            requestTimeout: 0,
            insecureHTTPParser: false,
        });
        this.server.maxConnections = limits.connections;
        this.server
            .setTimeout(limits.idleMs)
            .on('connection', (client) => this.track(client))
            .on('request', (request, response) => this.enqueue(request, response))
            .on('connect', (request, _client, head) => {
            this.connect(request, head).catch((error) => {
                this.logFailure(error);
                refuseTunnel(request.socket, error);
            });
        })
            // A failure to accept one connection, such as running out of file descriptors, must not end the process.
            .on('error', (error) => debug(`The proxy could not accept a connection: ${error.message}`));
    }
    async listen(path) {
        await (0,external_node_events_.once)(this.server.listen({ path, readableAll: true, writableAll: true }), 'listening');
    }
    async close() {
        const closed = new Promise((resolve) => this.server.close(resolve));
        for (const client of this.clients)
            client.destroy();
        this.options.dialer.close();
        await closed;
    }
    logFailure(error) {
        const outcome = error instanceof ProxyError ? `refused a request with status ${error.status}` : 'could not complete a request';
        this.options.debug(`The proxy ${outcome}: ${(0,errors/* messageOf */.bD)(error)}`);
    }
    track(client) {
        if (this.clients.has(client))
            return;
        this.clients.add(client);
        const drop = () => void client.destroy();
        client.on('error', drop).on('timeout', drop);
        client.once('close', () => this.clients.delete(client));
    }
    /** Handles one request at a time per client. Otherwise pipelining could open any number of outgoing connections. */
    enqueue(request, response) {
        const { socket } = request;
        const queue = this.queues.get(socket) ?? { length: 0, last: Promise.resolve() };
        this.queues.set(socket, queue);
        if (++queue.length > this.options.limits.pipelinedRequests)
            socket.destroy();
        queue.last = queue.last
            .then(() => (socket.writable ? this.answer(request, response) : undefined))
            .catch((error) => {
            this.logFailure(error);
            refuseRequest(response, error);
        })
            .catch((error) => {
            this.logFailure(error);
            socket.destroy();
        })
            .finally(() => queue.length--);
    }
    async answer(request, response) {
        const tunnel = this.tunnels.get(request.socket);
        if (!tunnel && request.url?.startsWith(PORTS_PATH)) {
            response.end(JSON.stringify(await this.options.portsOf(request.url.slice(PORTS_PATH.length))));
        }
        else {
            await this.forwarder.forward(request, response, targetOf(request, tunnel));
        }
    }
    async connect({ url = '', headers, socket: client }, head) {
        const endpoint = (0,host_rule/* parseEndpoint */.Bk)(url, DEFAULT_PORTS.https);
        if (!endpoint)
            throw new ProxyError(400, 'CONNECT needs a target of the form host:port');
        if (this.tunnels.has(client))
            throw new ProxyError(400, 'CONNECT is not allowed inside a tunnel');
        if (this.queues.get(client)?.length)
            throw new ProxyError(400, 'CONNECT must wait for the responses to earlier requests');
        const { dialer, credentials, identity, limits, debug } = this.options;
        client.setTimeout(limits.idleMs).unshift(head);
        await openTunnel(client, endpoint, {
            dialer,
            identity: credentials.some(({ binding }) => (0,host_rule/* isSameEndpoint */.sm)(binding, endpoint)) ? identity : undefined,
            isTransparent: 'refail-transparent' in headers,
            timeoutMs: limits.handshakeMs,
            debug,
            serveRequests: (connection, destination) => {
                this.tunnels.set(connection, destination);
                this.server.emit('connection', connection);
                connection.resume();
            },
        });
    }
}

;// CONCATENATED MODULE: ./src/egress/proxy-egress.ts














const MAX_DENIED_HOSTS = 50;
const MAX_DEBUG_LINES = 200;
/** Linux's limit on a socket's path. Node.js would truncate a longer path and listen somewhere else. */
const MAX_SOCKET_PATH_BYTES = 107;
const OFFLINE = { rules: [], denialReason: 'is blocked because this replay is offline' };
function createEgress(options) {
    const { allowHosts, offline, machine, logger, resolve = resolveOnMachine } = options;
    const limits = { ...DEFAULT_LIMITS, ...options.limits };
    const allCredentials = offline ? [] : usableCredentials(options.credentials);
    const lazyRules = lazy(async () => rulesForUrls([await machine.defaultNpmRegistry?.()]));
    const trustedRoots = lazy(() => (0,external_node_tls_.createSecureContext)({ ca: [...external_node_tls_.rootCertificates, ...machine.extraCertificates] }));
    const sharedAuthority = lazy(async () => {
        const { createAuthority } = await Promise.all(/* import() */[__webpack_require__.e(8325), __webpack_require__.e(1818)]).then(__webpack_require__.bind(__webpack_require__, 11818));
        return createAuthority([...new Set(allCredentials.map(({ binding }) => binding.host))]);
    });
    const baseRules = lazy(() => [
        ...parseRules(Object.values(DEFAULT_HOSTS).flat()),
        ...rulesForUrls([machine.npmRegistry, ...machine.aptMirrors]),
        ...allowHosts,
    ]);
    const debug = limitedDebug(logger);
    // A name that this machine cannot resolve may still be reachable through its upstream proxy.
    const resolveOrNone = (name) => resolve(name).catch((error) => {
        debug(`The proxy could not resolve ${name}: ${(0,errors/* messageOf */.bD)(error)}`);
        return [];
    });
    logger.debug((0,machine_network.describeNetwork)(machine));
    async function listen(socketPath, trust) {
        const credentials = trust === 'trusted' || (trust === 'untrusted' && options.credentialsForForks) ? allCredentials : [];
        const bindings = credentials.map(({ binding }) => binding);
        const authority = credentials.length > 0 ? await sharedAuthority() : undefined;
        const forPulls = options.allowsImagePulls && (0,egress/* isOwnCode */.K)(trust) ? [...DEFAULT_IMAGE_REGISTRIES, ...IMAGE_DOWNLOAD_HOSTS] : [];
        const allowlist = offline
            ? OFFLINE
            : {
                rules: [...baseRules(), ...parseRules(forPulls), ...bindings.map(host_rule/* ruleFor */.sG)],
                lazyRules,
                denialReason: 'is not in allow-hosts',
            };
        logger.debug(`The proxy is starting: ${offline ? 'offline' : `${allowlist.rules.length} host rules`}, ${credentials.length} of ${allCredentials.length} credentials bound.`);
        const denied = new Set();
        const deny = (rule) => {
            if (denied.size < MAX_DENIED_HOSTS)
                denied.add(rule);
        };
        const portsOf = async (name) => {
            const host = (0,host_rule/* parseEndpoint */.Bk)(name, DEFAULT_PORTS.https)?.host;
            // A name under .invalid resolves nowhere, so no setting would help it.
            if (host !== name || (0,host_rule/* isAddress */.PW)(host) || /(?:^|\.)invalid$/.test(host))
                return [];
            const ports = await allowedPorts(allowlist, host);
            if (ports.length > 0)
                return ports;
            debug(`The proxy refused a lookup: ${host} ${allowlist.denialReason}.`);
            deny(host);
            return [];
        };
        const addressesOf = async (endpoint) => {
            try {
                const addresses = await allowedAddresses(allowlist, endpoint, resolveOrNone);
                debug(`The proxy allowed ${(0,host_rule/* formatEndpoint */.T0)(endpoint)}.`);
                return addresses;
            }
            catch (error) {
                if (error instanceof HostDeniedError)
                    deny(error.rule);
                throw error;
            }
        };
        const dialer = new Dialer({
            addressesOf,
            proxies: machine.proxies,
            trustedRoots,
            timeoutMs: limits.handshakeMs,
            maxPending: limits.connections,
        });
        const server = new ProxyServer({ dialer, portsOf, credentials, identity: authority?.identity, limits, debug });
        await start(server, socketPath);
        const certificates = [...(authority ? [authority.certificate] : []), ...machine.extraCertificates];
        const setup = { rules: allowlist.rules, bindings, certificates, npmRegistry: machine.npmRegistry };
        return {
            clientSetup: (proxyUrl, folder, localNames = []) => clientSetup({ ...setup, proxyUrl, folder, localNames }),
            deniedHosts: () => [...denied],
            close: () => server.close(),
        };
    }
    function allowsRegistry(registry) {
        const endpoint = (0,host_rule/* parseEndpoint */.Bk)(registry, DEFAULT_PORTS.https);
        const rules = [...parseRules(DEFAULT_IMAGE_REGISTRIES), ...allowHosts];
        return endpoint !== undefined && rules.some((rule) => (0,host_rule/* covers */.hU)(rule, endpoint));
    }
    return { listen, allowsRegistry, isOffline: offline };
}
/** The code under test causes these messages, so each is logged once and their number is capped. */
function limitedDebug(logger) {
    const seen = new Set();
    return (message) => {
        if (seen.has(message) || seen.size >= MAX_DEBUG_LINES)
            return;
        seen.add(message);
        logger.debug(message);
        if (seen.size === MAX_DEBUG_LINES)
            logger.debug('Further debug messages from the proxy are omitted.');
    };
}
async function start(server, socketPath) {
    const failure = `The proxy cannot listen at ${socketPath}`;
    if (Buffer.byteLength(socketPath) > MAX_SOCKET_PATH_BYTES) {
        throw new errors/* RefailError */.oC('setup', `${failure}: the path is too long for a socket. Set TMPDIR to a shorter one.`);
    }
    try {
        await server.listen(socketPath);
    }
    catch (cause) {
        throw new errors/* RefailError */.oC('setup', `${failure}: ${(0,errors/* messageOf */.bD)(cause)}`, { cause });
    }
}
async function resolveOnMachine(name) {
    const answers = await (0,promises_.lookup)(name, { all: true });
    return answers.map(({ address }) => address);
}
function parseRules(entries) {
    return entries.map((entry) => host_rule/* hostRuleSchema */.MW.parse(entry));
}
function rulesForUrls(urls) {
    return urls.flatMap((url) => (url === undefined ? [] : ((0,host_rule/* endpointOf */.X5)(new URL(url)) ?? []))).map(host_rule/* ruleFor */.sG);
}
function lazy(make) {
    let value;
    return () => (value ??= make());
}


/***/ }),

/***/ 11494:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ isOwnCode)
/* harmony export */ });
function isOwnCode(trust) {
    return trust === 'trusted' || trust === 'trusted-no-credentials';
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
