#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// The two streams have the same functions, so that one template says how a thing is both written and read.
// A writer brings a value within the limit that it is given. A reader fails on one beyond it.

namespace kiln::net {

class BitWriter {
public:
    static constexpr bool reads = false;

    void bits(std::uint64_t value, int count);
    void flag(bool value) { bits(value ? 1 : 0, 1); }
    /// Small numbers take few bits: 0 takes one.
    void count(std::uint64_t value, std::uint64_t most);
    void real(float value, float most);
    void real(double value);
    /// It is cut to whole characters, and what is not UTF-8 becomes '?'.
    void text(std::string_view value, std::size_t longest);
    void bytes(std::string_view value, std::size_t longest);
    /// As text(), but one that has been written before takes about a byte.
    void word(const std::string& value);

    /// Gives how many of `items` are to follow.
    template <class T> std::size_t length(const std::vector<T>& items, std::size_t most)
    {
        count(items.size(), most);
        return std::min(items.size(), most);
    }
    void require(bool /*holds*/) {}
    bool isGood() const { return true; }

    std::size_t bitCount() const { return m_bytes.size() * 8 - m_free; }
    void clear();
    std::string take() { return std::move(m_bytes); }

private:
    std::string m_bytes;
    int m_free = 0; ///< Bits, in the last byte.
    std::vector<std::string> m_words;
};

/// After a failure it gives zeros, so that a caller need only ask at the end.
class BitReader {
public:
    static constexpr bool reads = true;

    explicit BitReader(std::string_view bytes) : m_bytes(bytes) {}

    template <class T> void bits(T& value, int count) { value = static_cast<T>(next(count)); }
    void flag(bool& value) { value = next(1) != 0; }
    template <class T> void count(T& value, std::uint64_t most) { value = static_cast<T>(nextCount(most)); }
    /// Both fail on what is not finite.
    void real(float& value, float most);
    void real(double& value);
    void text(std::string& value, std::size_t longest);
    void bytes(std::string& value, std::size_t longest);
    void word(std::string& value);

    template <class T> std::size_t length(std::vector<T>& items, std::size_t most)
    {
        items.resize(nextLength(most, sizeof(T)));
        return items.size();
    }
    void require(bool holds) { m_isGood = m_isGood && holds; }
    bool isGood() const { return m_isGood; }

    /// Whether all has been read, and nothing has failed.
    bool isDone() const { return m_isGood && m_bytes.size() * 8 - m_at < 8; }

private:
    std::uint64_t next(int count);
    std::uint64_t nextCount(std::uint64_t most);
    std::size_t nextLength(std::size_t most, std::size_t itemSize);
    /// Counts memory that the packet has the reader take, and fails if that is too much.
    bool spend(std::size_t bytes);

    std::string_view m_bytes;
    std::size_t m_at = 0; ///< In bits.
    std::size_t m_spent = 0;
    bool m_isGood = true;
    std::vector<std::string> m_words;
};

template <class Bits, class T, class Transfer>
void transferList(Bits& bits, std::vector<T>& items, std::size_t most, const Transfer& transfer)
{
    const std::size_t count = bits.length(items, most);
    for (std::size_t index = 0; index < count && bits.isGood(); ++index)
        transfer(items[index]);
}

template <class Bits, class T, class Transfer>
void transferOptional(Bits& bits, std::optional<T>& item, const Transfer& transfer)
{
    bool isThere = item.has_value();
    bits.flag(isThere);
    if (!isThere)
        item.reset();
    else
        transfer(item ? *item : item.emplace());
}

/// One bit if it is `usual`.
template <class Bits, class T, class Transfer>
void transferUnless(Bits& bits, T& value, const T& usual, const Transfer& transfer)
{
    bool differs = !(value == usual);
    bits.flag(differs);
    if (differs)
        transfer(value);
    else
        value = usual;
}

/// A vector or a quaternion of GLM's.
template <class Bits, class T> void transferReals(Bits& bits, T& parts, float most)
{
    for (int index = 0; index < T::length(); ++index)
        bits.real(parts[index], most);
}

/// Has numbers near 0 count as small, whatever their sign.
constexpr std::uint64_t folded(std::int64_t value)
{
    return (static_cast<std::uint64_t>(value) << 1U) ^ (value < 0 ? UINT64_MAX : 0);
}

constexpr std::int64_t unfolded(std::uint64_t value)
{
    return static_cast<std::int64_t>((value >> 1U) ^ ((value & 1U) != 0 ? UINT64_MAX : 0));
}

} // namespace kiln::net
