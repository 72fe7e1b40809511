#include "core/interface/PropertyLookup.h"

namespace kiln {

const Value* PropertyLookup::find(const PropertySource& source, Object user, Object globals)
{
    if (source.property.empty())
        return nullptr;
    constexpr std::string_view gamePrefix = "game."; // As logic writes it.
    const bool isGames = source.object.empty() && source.property.starts_with(gamePrefix);
    const Name name(std::string_view(source.property).substr(isGames ? gamePrefix.size() : 0));
    const auto valueOf = [name](Object object) -> const Value* {
        const Column<Value>* column = object ? object.world().findProperty(name) : nullptr;
        return column ? column->find(object.slot()) : nullptr;
    };
    if (source.object.empty()) {
        for (Object holder = isGames ? Object() : user; holder; holder = holder.parent()) {
            if (const Value* value = valueOf(holder))
                return value;
        }
        return valueOf(globals);
    }

    World& world = user.world();
    const bool isKnown =
        m_named ? m_named.name() == source.object : m_missing == source.object && m_searchedSize == world.size();
    if (!isKnown) {
        m_named = world.findByName(source.object);
        m_missing = m_named ? std::string() : source.object;
        m_searchedSize = world.size();
    }
    return valueOf(m_named);
}

} // namespace kiln
