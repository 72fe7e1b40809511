#include "import/legacy/blend/Sdna.h"

#include "core/base/Text.h"

#include <algorithm>

namespace kiln::legacy {
namespace {

/// Past the end it gives zeros and empty texts, and has failed.
class SdnaCursor {
public:
    SdnaCursor(std::string_view block, Encoding encoding) : m_block(block), m_encoding(encoding) {}

    bool hasFailed() const { return m_hasFailed; }

    std::size_t number(std::size_t size)
    {
        const std::string_view bytes = take(size);
        return m_encoding.read(bytes.data(), bytes.size());
    }

    void section(std::string_view tag)
    {
        take((4 - m_place % 4) % 4);
        m_hasFailed |= take(4) != tag;
    }

    /// Indices have 16 bits, so no table is longer than this.
    std::size_t count()
    {
        const std::size_t count = number(4);
        m_hasFailed |= count > 1 << 16;
        return m_hasFailed ? 0 : count;
    }

    std::vector<std::string_view> texts(std::string_view tag)
    {
        section(tag);
        std::vector<std::string_view> all(count());
        for (std::string_view& text : all) {
            text = take(m_block.find('\0', m_place) - m_place);
            take(1);
        }
        return all;
    }

private:
    std::string_view take(std::size_t size)
    {
        m_hasFailed |= size > m_block.size() - m_place;
        return m_hasFailed ? std::string_view() : m_block.substr(std::exchange(m_place, m_place + size), size);
    }

    std::string_view m_block;
    Encoding m_encoding;
    std::size_t m_place = 0;
    bool m_hasFailed = false;
};

/// As in C: "*mtex[18]", "mat[4][4]" or "(*func)()".
struct Declarator {
    std::string_view name;
    bool isPointer = false;
    std::size_t count = 1;

    explicit Declarator(std::string_view text) : isPointer(text.starts_with('*') || text.starts_with('('))
    {
        constexpr std::int64_t tooMany = 1 << 16; // Struct sizes have 16 bits.
        text.remove_prefix(std::min(text.find_first_not_of("*("), text.size()));
        name = text.substr(0, text.find_first_of("[)"));
        for (std::size_t open = text.find('['); open != std::string_view::npos; open = text.find('[', open + 1)) {
            const auto length = parseInteger(text.substr(open + 1, text.find(']', open) - open - 1));
            count =
                std::min<std::size_t>(count * std::clamp<std::int64_t>(length.value_or(tooMany), 0, tooMany), tooMany);
        }
    }
};

Member::Kind kindOfPrimitive(std::string_view type)
{
    // Blender keeps colours and flags in plain chars.
    return type == "float" || type == "double"       ? Member::Kind::Float
           : type.starts_with('u') || type == "char" ? Member::Kind::Unsigned
                                                     : Member::Kind::Signed;
}

} // namespace

Result<std::vector<Layout>> parseSdna(std::string_view block, Encoding encoding)
{
    const Error damaged{{}, "its description of its own structs is damaged"};
    SdnaCursor cursor(block, encoding);
    cursor.section("SDNA");
    const std::vector<std::string_view> names = cursor.texts("NAME");
    const std::vector<std::string_view> types = cursor.texts("TYPE");
    cursor.section("TLEN");
    std::vector<std::size_t> sizes(types.size());
    for (std::size_t& size : sizes)
        size = cursor.number(2);

    cursor.section("STRC");
    std::vector<Layout> layouts(cursor.count());
    std::vector<const Layout*> byType(types.size());
    std::vector<std::pair<Member*, std::size_t>> typed;
    for (Layout& layout : layouts) {
        const std::size_t own = cursor.number(2);
        if (cursor.hasFailed() || own >= types.size())
            return damaged;
        layout = {types[own], sizes[own]};
        byType[own] = &layout;
        std::size_t offset = 0;
        for (std::size_t left = cursor.number(2); left > 0; --left) {
            const std::size_t type = cursor.number(2);
            const std::size_t name = cursor.number(2);
            if (cursor.hasFailed() || type >= types.size() || name >= names.size())
                return damaged;
            const Declarator declared(names[name]);
            Member& member = layout.members[declared.name];
            member = {declared.isPointer ? Member::Kind::Pointer : kindOfPrimitive(types[type]), offset,
                      declared.isPointer ? encoding.pointerSize : sizes[type], declared.count};
            typed.emplace_back(&member, type);
            offset += member.size * member.count;
        }
        if (offset > layout.size)
            return damaged;
    }

    for (const auto& [member, type] : typed) {
        member->layout = byType[type];
        if (member->kind == Member::Kind::Pointer)
            continue;
        if (member->layout ? member->layout->size != member->size : member->size > 8)
            return damaged;
        if (member->layout)
            member->kind = Member::Kind::Struct;
    }
    return cursor.hasFailed() ? Result<std::vector<Layout>>(damaged) : std::move(layouts);
}

} // namespace kiln::legacy
