/* EDHOC (RFC 9528): two ends that know each other's public keys agree on an OSCORE context. Method
 * 3, with credentials named by `kid`; cipher suite 0 for x25519, and 2 or 3 for p256. Most nodes
 * want <motekey/link.h> instead. docs/link.md has the limits.
 *
 *     initiator                    responder
 *     message_1        ------>     message_2
 *     message_3        <------
 *                      ------>     read_kid, finish
 *
 * Messages are bare, without CoAP's prefix. A `size_t *` holds the buffer's size on entry, and the
 * bytes written on return. After an error it is 0 and the whole buffer is zero. An error leaves the
 * handshake and the context as they were, so the real peer can still finish after a forgery. Only
 * MOTEKEY_ERROR_PROTOCOL ends a handshake.
 *
 *   MOTEKEY_ERROR_LENGTH      a buffer that is too short, or an identifier or message too long
 *   MOTEKEY_ERROR_ENCODING    a message that is not well-formed
 *   MOTEKEY_ERROR_PUBLIC_KEY  a bad point, or a credential that is no CCS of this curve with a kid
 *   MOTEKEY_ERROR_IDENTITY    no peer has the message's kid
 *   MOTEKEY_ERROR_SIGNATURE   a wrong MAC or tag
 *   MOTEKEY_ERROR_REFUSED     an error message came instead: see motekey_edhoc_read_error
 *   MOTEKEY_ERROR_PROTOCOL    the real peer sent a critical EAD item, or used our identifier
 *   MOTEKEY_ERROR_STATE       the handshake is not running
 *
 * A seed is fresh from the generator for each handshake: if one repeats, so can every nonce. A
 * connection identifier has 0 to 7 bytes, and becomes the context's Recipient ID.
 *
 * In steps, the `op`, the handshake, `peers` and the bytes of each credential must stay where they
 * are until the last step. */
#ifndef MOTEKEY_EDHOC_H
#define MOTEKEY_EDHOC_H

#include "oscore.h"
#include "p256.h"
#include "x25519.h"

#ifdef __cplusplus
extern "C" {
#endif

#define MOTEKEY_EDHOC_MAX_KID_SIZE 32
#define MOTEKEY_EDHOC_MAX_CREDENTIAL_SIZE 1024

/* Holds any message that these calls write. */
#define MOTEKEY_EDHOC_MESSAGE_SIZE 96

/* A CWT Claims Set (CCS), used verbatim. The kid and the public key are read from it. */
typedef struct {
    const uint8_t *bytes;
    size_t len;
} motekey_credential;

/* The exporter, for keys of the application's own, from a context that a handshake made; any other
 * is MOTEKEY_ERROR_STATE. Labels from 32768 are for private use. `key_len` is at most 8160, and
 * `info_len` 1024. `key` must not overlap `info`. */
MOTEKEY_CHECK motekey_status motekey_edhoc_export(const motekey_oscore_context *context,
                                                  uint8_t *key, size_t key_len, uint16_t label,
                                                  const uint8_t *info, size_t info_len);

/* Puts message 3 in a protected request (RFC 9668). `out` needs the bytes of both and 1 more, and
 * must overlap neither. */
MOTEKEY_CHECK motekey_status motekey_edhoc_combine(uint8_t *out, size_t *out_len,
                                                   const uint8_t *request, size_t request_len,
                                                   const uint8_t *message_3, size_t message_3_len);

/* Nothing authenticates an error message, so the caller decides whether it ends the handshake. */
typedef struct {
    int32_t code;        /* 1: unspecified; 2: wrong cipher suite; 3: unknown credential */
    uint32_t suites;     /* with code 2, bit n is set if the responder offers suite n */
    const uint8_t *text; /* with code 1, the peer's words, in the message and with no terminator */
    size_t text_len;
} motekey_edhoc_error;

MOTEKEY_CHECK motekey_status motekey_edhoc_read_error(motekey_edhoc_error *error,
                                                      const uint8_t *message, size_t message_len);

/* The private bytes of an `op`, beside those of the curve's own. */
#define MOTEKEY_EDHOC_WORK_SIZE (288 + 20 * sizeof(void *))

/* These take an `op` whose size depends on the profile, so a mixed build must not link. */
#ifdef MOTEKEY_SMALL
#define motekey_x25519_edhoc_message_1_start motekey_x25519_edhoc_message_1_start_small
#define motekey_x25519_edhoc_message_2_start motekey_x25519_edhoc_message_2_start_small
#define motekey_p256_edhoc_message_1_start motekey_p256_edhoc_message_1_start_small
#define motekey_p256_edhoc_message_2_start motekey_p256_edhoc_message_2_start_small
#endif

/* X25519: cipher suite 0. */

#define MOTEKEY_X25519_EDHOC_CREDENTIAL_SIZE 50

/* The CCS of a fleet's node or gateway: its public key, with 4 leading bytes as the kid. */
void motekey_x25519_edhoc_credential(uint8_t ccs[MOTEKEY_X25519_EDHOC_CREDENTIAL_SIZE],
                                     const uint8_t public_key[MOTEKEY_X25519_PUBLIC_KEY_SIZE]);

/* The answer to a message that got `status`: error 2 for MOTEKEY_ERROR_SUITE, or else error 1,
 * whose text is the same for every failure. */
MOTEKEY_CHECK motekey_status motekey_x25519_edhoc_write_error(uint8_t *message, size_t *message_len,
                                                              motekey_status status);

/* Never copy a handshake. motekey_wipe abandons it. */
typedef struct {
    MOTEKEY_OPAQUE(96);
} motekey_x25519_edhoc_initiator;

/* Begins a handshake, in place of any that was running. */
MOTEKEY_CHECK motekey_status motekey_x25519_edhoc_message_1(
    motekey_x25519_edhoc_initiator *handshake, uint8_t *message_1, size_t *message_1_len,
    const uint8_t seed[MOTEKEY_SEED_SIZE], const uint8_t *connection_id, size_t connection_id_len);

typedef struct {
    MOTEKEY_OPAQUE(sizeof(motekey_x25519_keypair_op) + 104);
} motekey_x25519_edhoc_message_1_op;
MOTEKEY_CHECK motekey_status motekey_x25519_edhoc_message_1_start(
    motekey_x25519_edhoc_message_1_op *op, const uint8_t seed[MOTEKEY_SEED_SIZE],
    const uint8_t *connection_id, size_t connection_id_len);
MOTEKEY_CHECK motekey_status motekey_x25519_edhoc_message_1_step(
    motekey_x25519_edhoc_message_1_op *op, motekey_x25519_edhoc_initiator *handshake,
    uint8_t *message_1, size_t *message_1_len);

/* Checks message 2 against each peer that has its kid. Then makes the context and message 3, and
 * zeroes the handshake. The responder has not yet confirmed the keys: keep message 3, and send it
 * with each request until a protected answer comes. */
MOTEKEY_CHECK motekey_status motekey_x25519_edhoc_message_3(
    motekey_x25519_edhoc_initiator *handshake, motekey_oscore_context *context, uint8_t *message_3,
    size_t *message_3_len, const uint8_t *message_2, size_t message_2_len,
    const uint8_t secret_key[MOTEKEY_X25519_SECRET_KEY_SIZE], const motekey_credential *own,
    const motekey_credential *peers, size_t peer_count);

typedef struct {
    MOTEKEY_OPAQUE(sizeof(motekey_x25519_shared_secret_op) + MOTEKEY_EDHOC_WORK_SIZE);
} motekey_x25519_edhoc_message_3_op;
MOTEKEY_CHECK motekey_status motekey_x25519_edhoc_message_3_start(
    motekey_x25519_edhoc_message_3_op *op, motekey_x25519_edhoc_initiator *handshake,
    const uint8_t *message_2, size_t message_2_len,
    const uint8_t secret_key[MOTEKEY_X25519_SECRET_KEY_SIZE], const motekey_credential *own,
    const motekey_credential *peers, size_t peer_count);
MOTEKEY_CHECK motekey_status motekey_x25519_edhoc_message_3_step(
    motekey_x25519_edhoc_message_3_op *op, motekey_oscore_context *context, uint8_t *message_3,
    size_t *message_3_len);

typedef struct {
    MOTEKEY_OPAQUE(120);
} motekey_x25519_edhoc_responder;

/* Answers message 1, in place of any handshake that was running. An identifier that the initiator
 * has taken is MOTEKEY_ERROR_IDENTITY: call again with another. A cipher suite that is not this
 * curve's is MOTEKEY_ERROR_SUITE, and another method or a critical item MOTEKEY_ERROR_PROTOCOL. */
MOTEKEY_CHECK motekey_status motekey_x25519_edhoc_message_2(
    motekey_x25519_edhoc_responder *handshake, uint8_t *message_2, size_t *message_2_len,
    const uint8_t *message_1, size_t message_1_len, const uint8_t seed[MOTEKEY_SEED_SIZE],
    const uint8_t *connection_id, size_t connection_id_len,
    const uint8_t secret_key[MOTEKEY_X25519_SECRET_KEY_SIZE], const motekey_credential *own);

typedef struct {
    MOTEKEY_OPAQUE(sizeof(motekey_x25519_keypair_op) + MOTEKEY_EDHOC_WORK_SIZE + 128);
} motekey_x25519_edhoc_message_2_op;
MOTEKEY_CHECK motekey_status motekey_x25519_edhoc_message_2_start(
    motekey_x25519_edhoc_message_2_op *op, const uint8_t *message_1, size_t message_1_len,
    const uint8_t seed[MOTEKEY_SEED_SIZE], const uint8_t *connection_id, size_t connection_id_len,
    const uint8_t secret_key[MOTEKEY_X25519_SECRET_KEY_SIZE], const motekey_credential *own);
MOTEKEY_CHECK motekey_status motekey_x25519_edhoc_message_2_step(
    motekey_x25519_edhoc_message_2_op *op, motekey_x25519_edhoc_responder *handshake,
    uint8_t *message_2, size_t *message_2_len);

/* The kid that message 3 claims, by which to look up the peers. It is not yet authenticated. */
MOTEKEY_CHECK motekey_status
motekey_x25519_edhoc_read_kid(const motekey_x25519_edhoc_responder *handshake, uint8_t *kid,
                              size_t *kid_len, const uint8_t *message_3, size_t message_3_len);

/* Checks message 3 against each peer that has its kid. Then makes the context, says which peer it
 * is shared with, and zeroes the handshake. After an error `peer_index` is SIZE_MAX. */
MOTEKEY_CHECK motekey_status motekey_x25519_edhoc_finish(
    motekey_x25519_edhoc_responder *handshake, motekey_oscore_context *context, size_t *peer_index,
    const uint8_t *message_3, size_t message_3_len, const motekey_credential *peers,
    size_t peer_count);

typedef struct {
    MOTEKEY_OPAQUE(sizeof(motekey_x25519_shared_secret_op) + MOTEKEY_EDHOC_WORK_SIZE);
} motekey_x25519_edhoc_finish_op;
MOTEKEY_CHECK motekey_status motekey_x25519_edhoc_finish_start(
    motekey_x25519_edhoc_finish_op *op, motekey_x25519_edhoc_responder *handshake,
    const uint8_t *message_3, size_t message_3_len, const motekey_credential *peers,
    size_t peer_count);
MOTEKEY_CHECK motekey_status motekey_x25519_edhoc_finish_step(motekey_x25519_edhoc_finish_op *op,
                                                              motekey_oscore_context *context,
                                                              size_t *peer_index);

/* P-256: cipher suites 2 and 3. Each call is as its namesake above. */

#define MOTEKEY_P256_EDHOC_CREDENTIAL_SIZE 85

void motekey_p256_edhoc_credential(uint8_t ccs[MOTEKEY_P256_EDHOC_CREDENTIAL_SIZE],
                                   const uint8_t public_key[MOTEKEY_P256_PUBLIC_KEY_SIZE]);

MOTEKEY_CHECK motekey_status motekey_p256_edhoc_write_error(uint8_t *message, size_t *message_len,
                                                            motekey_status status);

typedef struct {
    MOTEKEY_OPAQUE(96);
} motekey_p256_edhoc_initiator;

MOTEKEY_CHECK motekey_status motekey_p256_edhoc_message_1(motekey_p256_edhoc_initiator *handshake,
                                                          uint8_t *message_1, size_t *message_1_len,
                                                          const uint8_t seed[MOTEKEY_SEED_SIZE],
                                                          const uint8_t *connection_id,
                                                          size_t connection_id_len);

typedef struct {
    MOTEKEY_OPAQUE(sizeof(motekey_p256_keypair_op) + 104);
} motekey_p256_edhoc_message_1_op;
MOTEKEY_CHECK motekey_status motekey_p256_edhoc_message_1_start(
    motekey_p256_edhoc_message_1_op *op, const uint8_t seed[MOTEKEY_SEED_SIZE],
    const uint8_t *connection_id, size_t connection_id_len);
MOTEKEY_CHECK motekey_status motekey_p256_edhoc_message_1_step(
    motekey_p256_edhoc_message_1_op *op, motekey_p256_edhoc_initiator *handshake,
    uint8_t *message_1, size_t *message_1_len);

/* As message_1, with a choice of cipher suites: 1 to 4 numbers below 24, the most preferred first.
 * The last is the one that is used, and must be 2 or 3; anything else is MOTEKEY_ERROR_SUITE. Suite
 * 3 has MACs of 16 bytes in the handshake, and the same OSCORE. */
MOTEKEY_CHECK motekey_status motekey_p256_edhoc_offer(motekey_p256_edhoc_initiator *handshake,
                                                      uint8_t *message_1, size_t *message_1_len,
                                                      const uint8_t seed[MOTEKEY_SEED_SIZE],
                                                      const uint8_t *connection_id,
                                                      size_t connection_id_len,
                                                      const uint8_t *suites, size_t suite_count);

typedef motekey_p256_edhoc_message_1_op motekey_p256_edhoc_offer_op;
MOTEKEY_CHECK motekey_status motekey_p256_edhoc_offer_start(motekey_p256_edhoc_offer_op *op,
                                                            const uint8_t seed[MOTEKEY_SEED_SIZE],
                                                            const uint8_t *connection_id,
                                                            size_t connection_id_len,
                                                            const uint8_t *suites,
                                                            size_t suite_count);
MOTEKEY_CHECK motekey_status motekey_p256_edhoc_offer_step(motekey_p256_edhoc_offer_op *op,
                                                           motekey_p256_edhoc_initiator *handshake,
                                                           uint8_t *message_1,
                                                           size_t *message_1_len);

MOTEKEY_CHECK motekey_status motekey_p256_edhoc_message_3(
    motekey_p256_edhoc_initiator *handshake, motekey_oscore_context *context, uint8_t *message_3,
    size_t *message_3_len, const uint8_t *message_2, size_t message_2_len,
    const uint8_t secret_key[MOTEKEY_P256_SECRET_KEY_SIZE], const motekey_credential *own,
    const motekey_credential *peers, size_t peer_count);

typedef struct {
    MOTEKEY_OPAQUE(sizeof(motekey_p256_lean_secret_op) + MOTEKEY_EDHOC_WORK_SIZE);
} motekey_p256_edhoc_message_3_op;
MOTEKEY_CHECK motekey_status motekey_p256_edhoc_message_3_start(
    motekey_p256_edhoc_message_3_op *op, motekey_p256_edhoc_initiator *handshake,
    const uint8_t *message_2, size_t message_2_len,
    const uint8_t secret_key[MOTEKEY_P256_SECRET_KEY_SIZE], const motekey_credential *own,
    const motekey_credential *peers, size_t peer_count);
MOTEKEY_CHECK motekey_status motekey_p256_edhoc_message_3_step(motekey_p256_edhoc_message_3_op *op,
                                                               motekey_oscore_context *context,
                                                               uint8_t *message_3,
                                                               size_t *message_3_len);

typedef struct {
    MOTEKEY_OPAQUE(120);
} motekey_p256_edhoc_responder;

MOTEKEY_CHECK motekey_status motekey_p256_edhoc_message_2(
    motekey_p256_edhoc_responder *handshake, uint8_t *message_2, size_t *message_2_len,
    const uint8_t *message_1, size_t message_1_len, const uint8_t seed[MOTEKEY_SEED_SIZE],
    const uint8_t *connection_id, size_t connection_id_len,
    const uint8_t secret_key[MOTEKEY_P256_SECRET_KEY_SIZE], const motekey_credential *own);

typedef struct {
    MOTEKEY_OPAQUE(sizeof(motekey_p256_keypair_op) + MOTEKEY_EDHOC_WORK_SIZE + 128);
} motekey_p256_edhoc_message_2_op;
MOTEKEY_CHECK motekey_status motekey_p256_edhoc_message_2_start(
    motekey_p256_edhoc_message_2_op *op, const uint8_t *message_1, size_t message_1_len,
    const uint8_t seed[MOTEKEY_SEED_SIZE], const uint8_t *connection_id, size_t connection_id_len,
    const uint8_t secret_key[MOTEKEY_P256_SECRET_KEY_SIZE], const motekey_credential *own);
MOTEKEY_CHECK motekey_status motekey_p256_edhoc_message_2_step(
    motekey_p256_edhoc_message_2_op *op, motekey_p256_edhoc_responder *handshake,
    uint8_t *message_2, size_t *message_2_len);

MOTEKEY_CHECK motekey_status
motekey_p256_edhoc_read_kid(const motekey_p256_edhoc_responder *handshake, uint8_t *kid,
                            size_t *kid_len, const uint8_t *message_3, size_t message_3_len);

MOTEKEY_CHECK motekey_status motekey_p256_edhoc_finish(motekey_p256_edhoc_responder *handshake,
                                                       motekey_oscore_context *context,
                                                       size_t *peer_index, const uint8_t *message_3,
                                                       size_t message_3_len,
                                                       const motekey_credential *peers,
                                                       size_t peer_count);

typedef struct {
    MOTEKEY_OPAQUE(sizeof(motekey_p256_lean_secret_op) + MOTEKEY_EDHOC_WORK_SIZE);
} motekey_p256_edhoc_finish_op;
MOTEKEY_CHECK motekey_status motekey_p256_edhoc_finish_start(
    motekey_p256_edhoc_finish_op *op, motekey_p256_edhoc_responder *handshake,
    const uint8_t *message_3, size_t message_3_len, const motekey_credential *peers,
    size_t peer_count);
MOTEKEY_CHECK motekey_status motekey_p256_edhoc_finish_step(motekey_p256_edhoc_finish_op *op,
                                                            motekey_oscore_context *context,
                                                            size_t *peer_index);

#ifdef __cplusplus
}
#endif

#endif
