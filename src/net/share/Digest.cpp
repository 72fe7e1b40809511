#include "net/share/Digest.h"

#include <sodium.h>

namespace kiln::net {

std::string digestOf(std::string_view text, std::string_view key)
{
    [[maybe_unused]] static const int once = sodium_init();
    const auto bytes = [](std::string_view each) { return reinterpret_cast<const unsigned char*>(each.data()); };
    std::string digest(crypto_generichash_BYTES, '\0');
    crypto_generichash(reinterpret_cast<unsigned char*>(digest.data()), digest.size(), bytes(text), text.size(),
                       bytes(key), key.size());
    return digest;
}

std::string makeNonce()
{
    std::string nonce = digestOf({}); // That starts libsodium.
    randombytes_buf(nonce.data(), nonce.size());
    return nonce;
}

std::string proofOf(std::string_view password, std::string_view nonce)
{
    return digestOf(nonce, digestOf(password));
}

bool isProofOf(std::string_view proof, std::string_view password, std::string_view nonce)
{
    const std::string right = proofOf(password, nonce);
    return proof.size() == right.size() && sodium_memcmp(proof.data(), right.data(), right.size()) == 0;
}

} // namespace kiln::net
