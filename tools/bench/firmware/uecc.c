/* micro-ecc's four main calls on secp256r1. Each returns 0 if it succeeds. */
#include <motekey/compat/uECC.h>

static int draw(uint8_t *bytes, unsigned size)
{
    while (size--)
        bytes[size] = (uint8_t)(37 * size + 11);
    return 1;
}

int set_source(void)
{
    uECC_set_rng(draw);
    return 0;
}

int make_key(uint8_t *public_key, uint8_t *private_key)
{
    return uECC_make_key(public_key, private_key, uECC_secp256r1()) - 1;
}

int shared_secret(uint8_t *secret, const uint8_t *private_key, const uint8_t *public_key)
{
    return uECC_shared_secret(public_key, private_key, secret, uECC_secp256r1()) - 1;
}

int sign(uint8_t *signature, const uint8_t *private_key, const uint8_t *hash)
{
    return uECC_sign(private_key, hash, 32, signature, uECC_secp256r1()) - 1;
}

int verify(const uint8_t *signature, const uint8_t *public_key, const uint8_t *hash)
{
    return uECC_verify(public_key, hash, 32, signature, uECC_secp256r1()) - 1;
}
