#include "physics/bodies/Layers.h"

#include "core/base/Text.h"

#include <algorithm>

namespace kiln {
namespace {

std::string_view layerNamedBy(std::string_view entry)
{
    return entry.substr(entry.starts_with('!') ? 1 : 0);
}

std::string_view withoutNumber(std::string_view name)
{
    return name.substr(0, name.find_last_not_of("0123456789") + 1);
}

} // namespace

std::string Layers::tooMany()
{
    return concat("a game can have at most ", limit, " collision layers");
}

std::optional<LayerMask> Layers::membership(const StringList& names)
{
    LayerMask bits = names.empty() ? 1 : 0;
    for (const std::string& name : names) {
        const std::optional<LayerMask> bit = bitOf(name);
        if (!bit)
            return std::nullopt;
        bits |= *bit;
        if (std::ranges::find(m_inhabited, name) == m_inhabited.end())
            m_inhabited.push_back(name);
    }
    return bits;
}

std::optional<LayerMask> Layers::mask(const StringList& names)
{
    LayerMask taken = 0;
    LayerMask leftOut = 0;
    for (const std::string& entry : names) {
        const std::optional<LayerMask> bit = bitOf(layerNamedBy(entry));
        if (!bit)
            return std::nullopt;
        (entry.starts_with('!') ? leftOut : taken) |= *bit;
    }
    return (taken == 0 ? allLayers : taken) & ~leftOut;
}

std::optional<std::string> Layers::findMisspelling(const StringList& mask) const
{
    for (const std::string& entry : mask) {
        const std::string_view name = layerNamedBy(entry);
        // "team3" is no slip for "team2".
        if (std::ranges::find(m_inhabited, withoutNumber(name), withoutNumber) != m_inhabited.end())
            continue;
        if (const std::string hint = didYouMean(name, m_inhabited); !hint.empty())
            return concat("no body is in a layer called '", name, "'", hint);
    }
    return std::nullopt;
}

std::optional<LayerMask> Layers::bitOf(std::string_view name)
{
    const auto index = static_cast<std::size_t>(std::ranges::find(m_names, name) - m_names.begin());
    if (index == limit)
        return std::nullopt;
    if (index == m_names.size())
        m_names.emplace_back(name);
    return LayerMask{1} << index;
}

} // namespace kiln
