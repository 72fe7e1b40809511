#pragma once

#include "core/reflect/FieldKey.h"
#include "net/wire/Packets.h"

namespace kiln::net {

/// A value of an object. With none, a field is reset, and a property or a component is removed.
struct Change {
    FieldKey key;
    std::optional<Value> value;

    bool operator==(const Change&) const = default;
};

using Changes = std::vector<Change>;

/// Something that has happened on the host. share/Notices.h has what `about` holds for each kind.
struct Item {
    enum class Kind { Scene, Pace, Players, Arrival, Move, Rest, Values, States, Track, Voice, Effect, Mail, Ending };

    Kind kind = Kind::Values;
    NetId object = 0;
    Changes about;
    Changes values;

    bool operator==(const Item&) const = default;
};

/// What one of the host's ticks brought, but for poses on the move.
struct News {
    std::uint64_t tick = 0;
    std::vector<Item> items;

    bool operator==(const News&) const = default;
};

/// `sizes`, if given, gets the bits of each item.
std::string encode(News news, std::vector<std::size_t>* sizes = nullptr);
/// As decodePacket().
std::optional<News> decodeNews(std::string_view bytes);

} // namespace kiln::net
