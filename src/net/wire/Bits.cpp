#include "net/wire/Bits.h"

#include "core/base/Utf8.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace kiln::net {
namespace {

constexpr int widestCount = 62;
constexpr std::uint64_t largestCount = (std::uint64_t{1} << widestCount) - 1;
constexpr std::size_t longestWord = 1024;
constexpr std::size_t mostWords = 256;

std::string asUtf8(std::string_view text, std::size_t longest)
{
    std::string mended;
    while (!text.empty()) {
        const std::size_t length = utf8Length(text);
        if (mended.size() + std::max<std::size_t>(length, 1) > longest)
            break;
        mended += length == 0 ? "?" : text.substr(0, length);
        text.remove_prefix(std::max<std::size_t>(length, 1));
    }
    return mended;
}

} // namespace

void BitWriter::bits(std::uint64_t value, int count)
{
    while (count > 0) {
        if (m_free == 0) {
            m_bytes += '\0';
            m_free = 8;
        }
        const int taken = std::min(count, m_free);
        const std::uint64_t part = (value & ((1U << taken) - 1)) << (8 - m_free);
        m_bytes.back() = static_cast<char>(static_cast<unsigned char>(m_bytes.back()) | part);
        value >>= taken;
        count -= taken;
        m_free -= taken;
    }
}

/// Elias's gamma code of one more.
void BitWriter::count(std::uint64_t value, std::uint64_t most)
{
    const std::uint64_t coded = std::min({value, most, largestCount}) + 1;
    const int tail = static_cast<int>(std::bit_width(coded)) - 1;
    bits(std::uint64_t{1} << tail, tail + 1);
    bits(coded, tail);
}

void BitWriter::real(float value, float most)
{
    bits(std::bit_cast<std::uint32_t>(std::isnan(value) ? 0.0f : std::clamp(value, -most, most)), 32);
}

void BitWriter::real(double value)
{
    bits(std::bit_cast<std::uint64_t>(std::isfinite(value) ? value : 0.0), 64);
}

void BitWriter::text(std::string_view value, std::size_t longest)
{
    bytes(asUtf8(value, longest), longest);
}

void BitWriter::bytes(std::string_view value, std::size_t longest)
{
    count(value.size(), longest);
    m_free = 0;
    m_bytes += value.substr(0, longest);
}

void BitWriter::word(const std::string& value)
{
    const auto known = std::ranges::find(m_words, value);
    count(known == m_words.end() ? 0 : known - m_words.begin() + 1, mostWords);
    if (known != m_words.end())
        return;
    text(value, longestWord);
    if (m_words.size() < mostWords)
        m_words.push_back(value);
}

void BitWriter::clear()
{
    m_bytes.clear();
    m_free = 0;
    m_words.clear();
}

std::uint64_t BitReader::next(int count)
{
    require(m_at + count <= m_bytes.size() * 8);
    std::uint64_t value = 0;
    for (int done = 0; m_isGood && done < count;) {
        const int skipped = static_cast<int>(m_at % 8);
        const int taken = std::min(count - done, 8 - skipped);
        const std::uint64_t byte = static_cast<unsigned char>(m_bytes[m_at / 8]);
        value |= ((byte >> skipped) & ((1U << taken) - 1)) << done;
        done += taken;
        m_at += taken;
    }
    return value;
}

std::uint64_t BitReader::nextCount(std::uint64_t most)
{
    int tail = 0;
    for (; m_isGood && next(1) == 0; ++tail)
        require(tail < widestCount);
    const std::uint64_t value = m_isGood ? ((std::uint64_t{1} << tail) | next(tail)) - 1 : 0;
    require(value <= std::min(most, largestCount));
    return m_isGood ? value : 0;
}

std::size_t BitReader::nextLength(std::size_t most, std::size_t itemSize)
{
    const std::size_t length = nextCount(std::min(most, m_bytes.size() * 8 - m_at)); // Each takes a bit at least.
    return spend(length * itemSize) ? length : 0;
}

bool BitReader::spend(std::size_t bytes)
{
    constexpr std::size_t most = 256 << 20;
    m_spent += bytes;
    require(m_spent <= most);
    return m_isGood;
}

void BitReader::real(float& value, float most)
{
    value = std::bit_cast<float>(static_cast<std::uint32_t>(next(32)));
    require(std::abs(value) <= most);
}

void BitReader::real(double& value)
{
    value = std::bit_cast<double>(next(64));
    require(std::isfinite(value));
}

void BitReader::text(std::string& value, std::size_t longest)
{
    bytes(value, longest);
    require(asUtf8(value, longest) == value);
}

void BitReader::bytes(std::string& value, std::size_t longest)
{
    const std::size_t size = nextCount(longest);
    const std::size_t start = (m_at + 7) / 8;
    require(size <= m_bytes.size() - start);
    value = m_isGood ? m_bytes.substr(start, size) : "";
    m_at = m_isGood ? (start + size) * 8 : m_at;
}

void BitReader::word(std::string& value)
{
    if (const std::size_t known = nextCount(m_words.size()); known > 0) {
        value = spend(m_words[known - 1].size()) ? m_words[known - 1] : "";
        return;
    }
    text(value, longestWord);
    if (m_words.size() < mostWords)
        m_words.push_back(value);
}

} // namespace kiln::net
