#pragma once

#include <string>
#include <string_view>

// All that is asked of libsodium.

namespace kiln::net {

/// BLAKE2b, 32 bytes long.
std::string digestOf(std::string_view text, std::string_view key = {});

/// Random bytes, for one guest to prove the password with.
std::string makeNonce();
/// It tells nothing of the password but whether a guess is right, and is of no use with another nonce.
std::string proofOf(std::string_view password, std::string_view nonce);
bool isProofOf(std::string_view proof, std::string_view password, std::string_view nonce);

} // namespace kiln::net
