#pragma once

#include "net/Limits.h"

#include <algorithm>

namespace kiln::net {

/// A rate that can be saved up for a few seconds. It starts full.
class Allowance {
public:
    explicit Allowance(double perSecond) : m_rate(perSecond), m_left(perSecond * burstSeconds) {}

    void pass(double seconds) { m_left = std::min(m_left + m_rate * seconds, m_rate * burstSeconds); }

    /// Takes nothing if there is too little.
    bool take(double amount = 1)
    {
        const bool isEnough = m_left >= amount;
        m_left -= isEnough ? amount : 0;
        return isEnough;
    }

private:
    double m_rate;
    double m_left;
};

} // namespace kiln::net
