#pragma once

#include <cstdint>

namespace kiln::legacy::assets {

/// How much is left of some kind of work. A few bytes of a file can ask for any amount of it.
class Allowance {
public:
    explicit Allowance(std::uint64_t amount) : m_left(amount) {}

    /// Takes all of `amount`, or else nothing.
    bool take(std::uint64_t amount)
    {
        const bool isThere = amount <= m_left;
        m_left -= isThere ? amount : 0;
        return isThere;
    }

private:
    std::uint64_t m_left;
};

} // namespace kiln::legacy::assets
