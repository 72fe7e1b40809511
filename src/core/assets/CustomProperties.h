#pragma once

#include "core/base/Name.h"
#include "core/reflect/Value.h"

#include <filesystem>
#include <unordered_map>

namespace kiln {

/// The custom properties of a model's nodes, which glTF calls their `extras`.
///
/// They are read apart from the Model, because a tick needs them and should not wait for meshes that it only draws.
class CustomProperties {
public:
    using List = std::vector<std::pair<Name, Value>>;

    /// Empty for a file of another format. So it is for a damaged one, of which the importer tells.
    static CustomProperties read(const std::filesystem::path& file);

    /// An export ships no glTF, so read() then looks for this text in a file with this ending after the model's name.
    /// It is empty for a model that has no properties.
    static std::string outlineOf(const std::filesystem::path& file);
    static constexpr const char* outlineEnding = ".properties";

    /// `part` is one of partNames(). With none, those of all nodes; the nearest to the root wins a name.
    const List& of(Name part) const;
    /// Null if that list lacks it.
    const Value* find(Name part, Name property) const;
    bool empty() const { return m_byPart.empty(); }

private:
    std::unordered_map<Name, List> m_byPart;
};

} // namespace kiln
