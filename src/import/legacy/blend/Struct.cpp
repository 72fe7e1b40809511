#include "import/legacy/blend/Struct.h"

#include "core/base/Text.h"
#include "core/base/Utf8.h"
#include "import/legacy/blend/BlendFile.h"

#include <bit>
#include <cmath>
#include <limits>

namespace kiln::legacy {
namespace {

std::string asUtf8(std::string_view bytes)
{
    std::string text;
    for (bytes = bytes.substr(0, bytes.find('\0')); !bytes.empty();) {
        const std::size_t length = utf8Length(bytes);
        if (length == 0)
            appendUtf8(text, static_cast<unsigned char>(bytes.front()));
        text += bytes.substr(0, length);
        bytes.remove_prefix(std::max<std::size_t>(length, 1));
    }
    return text;
}

} // namespace

const Member* Struct::find(std::string_view member, std::size_t index) const
{
    if (!m_layout)
        return nullptr;
    const auto found = m_layout->members.find(member);
    return found == m_layout->members.end() || index >= found->second.count ? nullptr : &found->second;
}

std::uint64_t Struct::bitsOf(const Member& member, std::size_t index) const
{
    return m_file->encoding().read(m_data + member.offset + index * member.size, member.size);
}

std::uint64_t Struct::address(std::string_view member, std::size_t index) const
{
    const Member* found = find(member, index);
    return found && found->kind == Member::Kind::Pointer ? bitsOf(*found, index) : 0;
}

double Struct::value(std::string_view member, double fallback, std::size_t index) const
{
    const Member* found = find(member, index);
    if (!found || found->kind == Member::Kind::Pointer || found->kind == Member::Kind::Struct || found->size == 0)
        return fallback;
    const std::uint64_t bits = bitsOf(*found, index);
    if (found->kind == Member::Kind::Unsigned)
        return static_cast<double>(bits);
    if (found->kind == Member::Kind::Signed) {
        const std::size_t unused = 64 - 8 * found->size;
        return static_cast<double>(static_cast<std::int64_t>(bits << unused) >> unused);
    }
    const double number =
        found->size == 8 ? std::bit_cast<double>(bits) : std::bit_cast<float>(static_cast<std::uint32_t>(bits));
    return std::abs(number) <= std::numeric_limits<float>::max() ? number : fallback;
}

void Struct::refuse(std::string_view member, std::string_view fault) const
{
    m_file->refuse(concat(asUtf8(type()), '.', member, ' ', fault));
}

std::string Struct::name() const
{
    if (!isMissing() && part("id").type() != "ID")
        return text("name");
    const std::string full = (isMissing() ? *this : part("id")).text("name");
    return asUtf8(std::string_view(full).substr(std::min<std::size_t>(2, full.size())));
}

int Struct::integer(std::string_view member, int fallback, std::size_t index) const
{
    constexpr double limit = 1LL << 32;
    return static_cast<int>(static_cast<std::int64_t>(std::clamp(value(member, fallback, index), -limit, limit)));
}

float Struct::number(std::string_view member, float fallback, std::size_t index) const
{
    return static_cast<float>(value(member, fallback, index));
}

glm::vec3 Struct::vec3(std::string_view member, glm::vec3 fallback, std::size_t first) const
{
    return {number(member, fallback.x, first), number(member, fallback.y, first + 1),
            number(member, fallback.z, first + 2)};
}

glm::mat4 Struct::mat4(std::string_view member) const
{
    glm::mat4 matrix(1.0f);
    for (int index = 0; index < 16; ++index)
        matrix[index / 4][index % 4] = number(member, matrix[index / 4][index % 4], index);
    return matrix;
}

std::string Struct::text(std::string_view member) const
{
    const Member* found = find(member, 0);
    if (!found)
        return {};
    if (found->kind != Member::Kind::Pointer)
        return asUtf8({m_data + found->offset, found->size * found->count});
    const BlendFile::Block* block = m_file->blockAt(address(member));
    const std::string_view bytes = block ? block->bytes.substr(0, block->bytes.find('\0')) : std::string_view();
    m_file->spend(bytes.size());
    return asUtf8(bytes);
}

Struct Struct::part(std::string_view member, std::size_t index) const
{
    const Member* found = find(member, index);
    if (!found || found->kind != Member::Kind::Struct)
        return {};
    return {*m_file, *found->layout, m_data + found->offset + index * found->size};
}

Struct Struct::follow(std::string_view member, std::size_t index) const
{
    const std::uint64_t place = address(member, index);
    return place == 0 ? Struct() : m_file->structAt(place, find(member, index)->layout);
}

Struct Struct::owned(std::string_view member) const
{
    const Struct found = follow(member);
    if (!found && address(member) != 0)
        refuse(member, "points to nothing in the file");
    return found;
}

std::vector<Struct> Struct::list(std::string_view member) const
{
    std::vector<Struct> items;
    const Struct base = part(member);
    for (std::uint64_t next = base.address("first"); next != 0;) {
        const Struct item = m_file->structAt(next, nullptr);
        if (!item || item.m_layout->size < m_file->encoding().pointerSize)
            refuse(member, "leads to nothing in the file");
        if (items.size() >= m_file->blockCount())
            refuse(member, "is a list that never ends");
        m_file->spend(item.m_layout->size);
        items.push_back(item);
        // Every item begins with `next`, though some have it inside a header of their own.
        next = m_file->encoding().read(item.m_data, m_file->encoding().pointerSize);
    }
    return items;
}

std::string_view Struct::bytes(std::string_view member, std::int64_t count) const
{
    if (count < 0)
        refuse(member, "has a negative count");
    if (count == 0 || address(member) == 0)
        return {};
    const BlendFile::Block* block = m_file->blockAt(address(member));
    if (!block)
        refuse(member, "points to nothing in the file");
    if (static_cast<std::uint64_t>(count) > block->bytes.size())
        refuse(member, "is said to be longer than it is");
    m_file->spend(count);
    return block->bytes.substr(0, count);
}

std::vector<Struct> Struct::array(std::string_view member, int count) const
{
    const Struct first = count == 0 ? Struct() : owned(member);
    const auto size = static_cast<std::int64_t>(first ? first.m_layout->size : 1);
    const std::string_view all = bytes(member, count * size);
    std::vector<Struct> items;
    items.reserve(all.size() / size);
    for (std::size_t offset = 0; offset < all.size(); offset += size)
        items.emplace_back(*m_file, *first.m_layout, all.data() + offset);
    return items;
}

std::vector<Struct> Struct::pointers(std::string_view member, int count) const
{
    const std::size_t size = m_file ? m_file->encoding().pointerSize : 1;
    const std::string_view all = bytes(member, count * static_cast<std::int64_t>(size));
    std::vector<Struct> items;
    for (std::size_t offset = 0; offset < all.size(); offset += size)
        items.push_back(m_file->structAt(m_file->encoding().read(all.data() + offset, size), nullptr));
    return items;
}

std::vector<float> Struct::floats(std::string_view member, std::int64_t count) const
{
    const std::string_view all = bytes(member, std::min<std::int64_t>(count, 1LL << 40) * 4);
    std::vector<float> items;
    items.reserve(all.size() / 4);
    for (std::size_t offset = 0; offset < all.size(); offset += 4) {
        const auto each = std::bit_cast<float>(static_cast<std::uint32_t>(m_file->encoding().read(&all[offset], 4)));
        items.push_back(std::isfinite(each) ? each : 0.0f);
    }
    return items;
}

} // namespace kiln::legacy
