/* NIST P-256 (secp256r1): key agreement and ECDSA, at about 128 bits of strength.
 *
 * A secret key is 1 to n-1, big-endian. A public key is 04, x and y, big-endian as in SEC 1.
 * Wherever one comes in with a length, it may also be compressed: 02 or 03, then x. common.h
 * explains the errors, and the calls made in steps.
 *
 * Written by tools/suites; do not edit. */
#ifndef MOTEKEY_P256_H
#define MOTEKEY_P256_H

#include "common.h"

#ifdef __cplusplus
extern "C" {
#endif

#define MOTEKEY_P256_SECRET_KEY_SIZE 32
#define MOTEKEY_P256_PUBLIC_KEY_SIZE 65
#define MOTEKEY_P256_SHARED_SECRET_SIZE 32
#define MOTEKEY_P256_COMPRESSED_KEY_SIZE 33
#define MOTEKEY_P256_SIGNATURE_SIZE 64
#define MOTEKEY_P256_DER_MAX_SIZE 72
#define MOTEKEY_P256_NOISE_SIZE 32

/* Derives a key pair from a seed, which must be random and stay secret. All zeros are
 * MOTEKEY_ERROR_SECRET_KEY. */
MOTEKEY_CHECK motekey_status motekey_p256_keypair(uint8_t secret_key[MOTEKEY_P256_SECRET_KEY_SIZE],
                                                  uint8_t public_key[MOTEKEY_P256_PUBLIC_KEY_SIZE],
                                                  const uint8_t seed[MOTEKEY_SEED_SIZE]);

typedef struct {
#ifdef MOTEKEY_SMALL
    MOTEKEY_OPAQUE(380);
#define motekey_p256_keypair_start motekey_p256_keypair_start_small
#else
    MOTEKEY_OPAQUE(368);
#endif
} motekey_p256_keypair_op;
MOTEKEY_CHECK motekey_status motekey_p256_keypair_start(motekey_p256_keypair_op *op,
                                                        const uint8_t seed[MOTEKEY_SEED_SIZE]);
MOTEKEY_CHECK motekey_status motekey_p256_keypair_step(
    motekey_p256_keypair_op *op, uint8_t secret_key[MOTEKEY_P256_SECRET_KEY_SIZE],
    uint8_t public_key[MOTEKEY_P256_PUBLIC_KEY_SIZE]);

/* Computes the public key of a secret key. */
MOTEKEY_CHECK motekey_status motekey_p256_public_key(
    uint8_t public_key[MOTEKEY_P256_PUBLIC_KEY_SIZE],
    const uint8_t secret_key[MOTEKEY_P256_SECRET_KEY_SIZE]);

typedef struct {
#ifdef MOTEKEY_SMALL
    MOTEKEY_OPAQUE(348);
#define motekey_p256_public_key_start motekey_p256_public_key_start_small
#else
    MOTEKEY_OPAQUE(336);
#endif
} motekey_p256_public_key_op;
MOTEKEY_CHECK motekey_status motekey_p256_public_key_start(
    motekey_p256_public_key_op *op, const uint8_t secret_key[MOTEKEY_P256_SECRET_KEY_SIZE]);
MOTEKEY_CHECK motekey_status motekey_p256_public_key_step(
    motekey_p256_public_key_op *op, uint8_t public_key[MOTEKEY_P256_PUBLIC_KEY_SIZE]);

/* Validates the peer's public key, and gives x of the shared point. That is not yet a session key:
 * pass it through <motekey/hkdf.h>. */
MOTEKEY_CHECK motekey_status motekey_p256_shared_secret(
    uint8_t shared[MOTEKEY_P256_SHARED_SECRET_SIZE],
    const uint8_t secret_key[MOTEKEY_P256_SECRET_KEY_SIZE], const uint8_t *peer, size_t peer_len);

typedef struct {
#ifdef MOTEKEY_SMALL
    MOTEKEY_OPAQUE(352);
#define motekey_p256_shared_secret_start motekey_p256_shared_secret_start_small
#else
    MOTEKEY_OPAQUE(792);
#endif
} motekey_p256_shared_secret_op;
MOTEKEY_CHECK motekey_status motekey_p256_shared_secret_start(
    motekey_p256_shared_secret_op *op, const uint8_t secret_key[MOTEKEY_P256_SECRET_KEY_SIZE],
    const uint8_t *peer, size_t peer_len);
MOTEKEY_CHECK motekey_status motekey_p256_shared_secret_step(
    motekey_p256_shared_secret_op *op, uint8_t shared[MOTEKEY_P256_SHARED_SECRET_SIZE]);

/* Signs a message's digest, of 1 byte or more, and gives r then s. The nonce is that of RFC 6979
 * with HMAC-SHA-256. `noise` is NULL, or MOTEKEY_P256_NOISE_SIZE random bytes that are mixed into
 * the nonce as a hedge against glitches. Poor noise does no harm. */
MOTEKEY_CHECK motekey_status motekey_p256_sign(
    uint8_t signature[MOTEKEY_P256_SIGNATURE_SIZE],
    const uint8_t secret_key[MOTEKEY_P256_SECRET_KEY_SIZE], const uint8_t *digest,
    size_t digest_len, const uint8_t *noise);

typedef struct {
#ifdef MOTEKEY_SMALL
    MOTEKEY_OPAQUE(652);
#define motekey_p256_sign_start motekey_p256_sign_start_small
#else
    MOTEKEY_OPAQUE(640);
#endif
} motekey_p256_sign_op;
MOTEKEY_CHECK motekey_status motekey_p256_sign_start(
    motekey_p256_sign_op *op, const uint8_t secret_key[MOTEKEY_P256_SECRET_KEY_SIZE],
    const uint8_t *digest, size_t digest_len, const uint8_t *noise);
MOTEKEY_CHECK motekey_status motekey_p256_sign_step(motekey_p256_sign_op *op,
                                                    uint8_t signature[MOTEKEY_P256_SIGNATURE_SIZE]);

/* MOTEKEY_OK only for this key's signature of this digest; s may be high or low. All the inputs
 * count as public: the time depends on them. A key without its 04 is MOTEKEY_ERROR_PUBLIC_KEY, and
 * any other wrong length MOTEKEY_ERROR_LENGTH. */
MOTEKEY_CHECK motekey_status motekey_p256_verify(const uint8_t *signature, size_t signature_len,
                                                 const uint8_t *public_key, size_t public_key_len,
                                                 const uint8_t *digest, size_t digest_len);

typedef struct {
#ifdef MOTEKEY_SMALL
    MOTEKEY_OPAQUE(MOTEKEY_FOR_EACH_RUN(428));
#define motekey_p256_verify_start motekey_p256_verify_start_small
#else
    MOTEKEY_OPAQUE(MOTEKEY_FOR_EACH_RUN(868));
#endif
} motekey_p256_verify_op;
MOTEKEY_CHECK motekey_status motekey_p256_verify_start(
    motekey_p256_verify_op *op, const uint8_t *signature, size_t signature_len,
    const uint8_t *public_key, size_t public_key_len, const uint8_t *digest, size_t digest_len);
MOTEKEY_CHECK motekey_status motekey_p256_verify_step(motekey_p256_verify_op *op);

/* The same for a signature in strict DER, as OpenSSL writes it. To do this in steps, convert it
 * first. */
MOTEKEY_CHECK motekey_status motekey_p256_verify_der(
    const uint8_t *der, size_t der_len, const uint8_t *public_key, size_t public_key_len,
    const uint8_t *digest, size_t digest_len);

/* Between r then s, and strict DER. An r or s outside 1 to n-1 is MOTEKEY_ERROR_SIGNATURE. */
MOTEKEY_CHECK motekey_status motekey_p256_signature_to_der(
    uint8_t der[MOTEKEY_P256_DER_MAX_SIZE], size_t *der_len, const uint8_t *signature,
    size_t signature_len);
MOTEKEY_CHECK motekey_status motekey_p256_signature_from_der(
    uint8_t signature[MOTEKEY_P256_SIGNATURE_SIZE], const uint8_t *der, size_t der_len);

/* Each takes a public key in either form, and validates it. */
MOTEKEY_CHECK motekey_status motekey_p256_compress(
    uint8_t compressed[MOTEKEY_P256_COMPRESSED_KEY_SIZE], const uint8_t *public_key,
    size_t public_key_len);
MOTEKEY_CHECK motekey_status motekey_p256_decompress(
    uint8_t uncompressed[MOTEKEY_P256_PUBLIC_KEY_SIZE], const uint8_t *public_key,
    size_t public_key_len);

/* The same as shared_secret, in about 450 bytes less RAM and a few hundredths more cycles. It is
 * the quicker one for a compressed key, and for the key of MOTEKEY_KNOWN_KEY. */
MOTEKEY_CHECK motekey_status motekey_p256_lean_secret(
    uint8_t shared[MOTEKEY_P256_SHARED_SECRET_SIZE],
    const uint8_t secret_key[MOTEKEY_P256_SECRET_KEY_SIZE], const uint8_t *peer, size_t peer_len);

typedef struct {
    MOTEKEY_OPAQUE(352);
} motekey_p256_lean_secret_op;
MOTEKEY_CHECK motekey_status motekey_p256_lean_secret_start(
    motekey_p256_lean_secret_op *op, const uint8_t secret_key[MOTEKEY_P256_SECRET_KEY_SIZE],
    const uint8_t *peer, size_t peer_len);
MOTEKEY_CHECK motekey_status motekey_p256_lean_secret_step(
    motekey_p256_lean_secret_op *op, uint8_t shared[MOTEKEY_P256_SHARED_SECRET_SIZE]);

#ifdef __cplusplus
}
#endif

#endif
