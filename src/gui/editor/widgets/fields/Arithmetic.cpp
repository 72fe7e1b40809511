#include "gui/editor/widgets/fields/Arithmetic.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <limits>
#include <string>

namespace kiln {
namespace {

/// A fault gives NaN, which every later step carries to the result.
class Parser {
public:
    explicit Parser(std::string_view text) : m_rest(text) {}

    double whole()
    {
        const double value = sum();
        skipSpaces();
        return m_rest.empty() ? value : fault;
    }

private:
    static constexpr double fault = std::numeric_limits<double>::quiet_NaN();

    void skipSpaces() { m_rest.remove_prefix(std::min(m_rest.find_first_not_of(" \t"), m_rest.size())); }

    bool take(char symbol)
    {
        skipSpaces();
        const bool found = m_rest.starts_with(symbol);
        m_rest.remove_prefix(found ? 1 : 0);
        return found;
    }

    double sum()
    {
        for (double value = product();;) {
            if (take('+'))
                value += product();
            else if (take('-'))
                value -= product();
            else
                return value;
        }
    }

    double product()
    {
        for (double value = factor();;) {
            if (take('*'))
                value *= factor();
            else if (take('/'))
                value /= factor();
            else
                return value;
        }
    }

    double factor()
    {
        if (take('-'))
            return -factor();
        if (take('+'))
            return factor();
        if (take('(')) {
            const double value = sum();
            return take(')') ? value : fault;
        }
        double value = fault;
        m_rest.remove_prefix(std::from_chars(m_rest.data(), m_rest.data() + m_rest.size(), value).ptr - m_rest.data());
        return std::isfinite(value) ? value : fault;
    }

    std::string_view m_rest;
};

} // namespace

std::optional<double> evaluateArithmetic(std::string_view text)
{
    constexpr std::size_t longest = 500; // Bounds the parser's recursion.
    if (text.size() > longest)
        return {};
    std::string pointed(text);
    std::ranges::replace(pointed, ',', '.');
    const double value = Parser(pointed).whole();
    return std::isfinite(value) ? std::optional(value + 0.0) : std::nullopt; // Adding 0 turns -0 into 0.
}

} // namespace kiln
