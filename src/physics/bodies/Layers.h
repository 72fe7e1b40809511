#pragma once

#include "core/reflect/Value.h"

namespace kiln {

/// A bit for each layer.
using LayerMask = std::uint32_t;
inline constexpr LayerMask allLayers = ~LayerMask{0};

/// Gives the collision layers of one World their bits, in the order of first use.
class Layers {
public:
    static constexpr std::size_t limit = 32;

    /// The message for a game that needs more.
    static std::string tooMany();

    /// Of a body's `layers`. Empty if that would take more than `limit` names.
    std::optional<LayerMask> membership(const StringList& names);
    /// Likewise, of a `mask`: the layers that are named, or all if none is, less those named with a '!'.
    std::optional<LayerMask> mask(const StringList& names);

    /// A message if `mask` has a name that no body has been in, but that is close to one that has.
    std::optional<std::string> findMisspelling(const StringList& mask) const;

private:
    std::optional<LayerMask> bitOf(std::string_view name);

    StringList m_names{"default"};
    StringList m_inhabited{"default"};
};

} // namespace kiln
