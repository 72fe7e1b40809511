#pragma once

#include "core/base/Result.h"

#include <cstdint>

namespace kiln {

/// Where a game is hosted, as a user types it. What is left out comes from the project.
struct Address {
    enum class Use { Listen, Connect };

    std::string machine;               ///< A name or an IPv4 address.
    std::optional<std::uint16_t> port; ///< For listening, 0 is any that is free.

    /// "MACHINE:PORT" or "MACHINE"; for listening, "PORT" too. The error has no location.
    static Result<Address> parse(std::string_view text, Use use);

    std::string text() const;
};

} // namespace kiln
