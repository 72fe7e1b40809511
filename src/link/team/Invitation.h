#pragma once

#include "core/base/Result.h"

#include <cstdint>

namespace kiln::team {

/// All that a guest needs to join, written as in "7QK2M-X9D4T-0HB6R-WN3ZF@192.168.1.20:47810".
struct Invitation {
    static constexpr std::uint16_t usualPort = 47810;

    std::string secret; ///< Twenty letters and digits, which are 100 random bits.
    std::string machine;
    std::uint16_t port = usualPort;

    static std::string newSecret();

    /// Forgives spaces, small letters, and an O, I or L that was typed for a digit. The error has no location.
    static Result<Invitation> parse(std::string_view text);

    std::string text() const;
};

} // namespace kiln::team
