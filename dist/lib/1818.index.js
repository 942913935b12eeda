export const id = 1818;
export const ids = [1818];
export const modules = {

/***/ 11818:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   createAuthority: () => (/* binding */ createAuthority)
/* harmony export */ });
/* harmony import */ var reflect_metadata__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80477);
/* harmony import */ var reflect_metadata__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(reflect_metadata__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_tls__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(41692);
/* harmony import */ var node_tls__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_tls__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _peculiar_x509__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(64169);
/* harmony import */ var ipaddr_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(48280);
/* harmony import */ var ipaddr_js__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(ipaddr_js__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _settings_host_rule_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(92122);






const ALGORITHM = { name: 'ECDSA', namedCurve: 'P-256', hash: 'SHA-256' };
const DAY_MS = 86_400_000;
const NAME_CONSTRAINTS = '2.5.29.30';
const TAGS = { sequence: 0x30, permittedSubtrees: 0xa0, dnsName: 0x82, ipAddress: 0x87 };
/** A type of name that the constraints do not mention is unconstrained, so each type gets a name that no host has. */
const UNUSED_NAMES = ['invalid', '0.0.0.0'];
/** A CA that signs one certificate, for the bound hosts. Its key cannot be exported, and is dropped on return. */
async function createAuthority(boundHosts) {
    // Through a proxy, npm checks the certificate of an address against the name localhost.
    const hosts = boundHosts.some(_settings_host_rule_js__WEBPACK_IMPORTED_MODULE_4__/* .isAddress */ .PW) ? [...boundHosts, 'localhost'] : boundHosts;
    const caKeys = await node_crypto__WEBPACK_IMPORTED_MODULE_1__.webcrypto.subtle.generateKey(ALGORITHM, false, ['sign', 'verify']);
    const serverKeys = await node_crypto__WEBPACK_IMPORTED_MODULE_1__.webcrypto.subtle.generateKey(ALGORITHM, true, ['sign', 'verify']);
    const issued = {
        issuer: 'CN=refail credential proxy CA',
        signingKey: caKeys.privateKey,
        signingAlgorithm: ALGORITHM,
        notBefore: new Date(Date.now() - DAY_MS),
        notAfter: new Date(Date.now() + 7 * DAY_MS),
    };
    const ca = await _peculiar_x509__WEBPACK_IMPORTED_MODULE_5__/* .X509CertificateGenerator */ .Jy.create({
        ...issued,
        subject: issued.issuer,
        publicKey: caKeys.publicKey,
        extensions: [
            new _peculiar_x509__WEBPACK_IMPORTED_MODULE_5__/* .BasicConstraintsExtension */ .WA(true, 0, true),
            new _peculiar_x509__WEBPACK_IMPORTED_MODULE_5__/* .KeyUsagesExtension */ .hy(_peculiar_x509__WEBPACK_IMPORTED_MODULE_5__/* .KeyUsageFlags */ .Ob.keyCertSign, true),
            new _peculiar_x509__WEBPACK_IMPORTED_MODULE_5__/* .Extension */ .YY(NAME_CONSTRAINTS, true, nameConstraints([...hosts, ...UNUSED_NAMES])),
            await _peculiar_x509__WEBPACK_IMPORTED_MODULE_5__/* .SubjectKeyIdentifierExtension */ .QE.create(caKeys.publicKey),
        ],
    });
    const server = await _peculiar_x509__WEBPACK_IMPORTED_MODULE_5__/* .X509CertificateGenerator */ .Jy.create({
        ...issued,
        subject: 'O=refail credential proxy',
        publicKey: serverKeys.publicKey,
        extensions: [
            new _peculiar_x509__WEBPACK_IMPORTED_MODULE_5__/* .KeyUsagesExtension */ .hy(_peculiar_x509__WEBPACK_IMPORTED_MODULE_5__/* .KeyUsageFlags */ .Ob.digitalSignature, true),
            new _peculiar_x509__WEBPACK_IMPORTED_MODULE_5__/* .ExtendedKeyUsageExtension */ .j6([_peculiar_x509__WEBPACK_IMPORTED_MODULE_5__/* .ExtendedKeyUsage */ .CD.serverAuth]),
            new _peculiar_x509__WEBPACK_IMPORTED_MODULE_5__/* .SubjectAlternativeNameExtension */ .Wx(hosts.map((value) => ({ type: (0,_settings_host_rule_js__WEBPACK_IMPORTED_MODULE_4__/* .isAddress */ .PW)(value) ? 'ip' : 'dns', value }))),
            await _peculiar_x509__WEBPACK_IMPORTED_MODULE_5__/* .AuthorityKeyIdentifierExtension */ .Z$.create(caKeys.publicKey),
        ],
    });
    const key = node_crypto__WEBPACK_IMPORTED_MODULE_1__.KeyObject.from(serverKeys.privateKey).export({ type: 'pkcs8', format: 'pem' });
    return { certificate: ca.toString('pem'), identity: (0,node_tls__WEBPACK_IMPORTED_MODULE_2__.createSecureContext)({ key, cert: server.toString('pem') }) };
}
/** RFC 5280, section 4.2.1.10. The library has no class for this extension. */
function nameConstraints(hosts) {
    const subtrees = hosts.flatMap((host) => der(TAGS.sequence, generalName(host)));
    return Uint8Array.from(der(TAGS.sequence, der(TAGS.permittedSubtrees, subtrees)));
}
function generalName(host) {
    if (!(0,_settings_host_rule_js__WEBPACK_IMPORTED_MODULE_4__/* .isAddress */ .PW)(host))
        return der(TAGS.dnsName, [...Buffer.from(host)]);
    const address = ipaddr_js__WEBPACK_IMPORTED_MODULE_3___default().parse(host).toByteArray();
    const mask = address.map(() => 0xff);
    return der(TAGS.ipAddress, [...address, ...mask]);
}
function der(tag, content) {
    const { length } = content;
    const lengthBytes = length < 0x100 ? [length] : [length >> 8, length & 0xff];
    return [tag, ...(length < 0x80 ? [] : [0x80 + lengthBytes.length]), ...lengthBytes, ...content];
}


/***/ })

};
