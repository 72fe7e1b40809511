#pragma once

#include "core/assets/MaterialData.h"
#include "core/draw/DrawFilter.h"
#include "core/world/Column.h"

#include <functional>
#include <map>
#include <unordered_map>

namespace kiln {

class Diagnostics;
class MaterialLibrary;
class PlacedFilters;
class Record;
class SceneInstance;
class World;
struct FieldKey;
struct Filter;

/// Keeps a DrawList's filters in step with a World's Filter components and with those that logic has placed.
class FilterItems {
public:
    FilterItems(SceneInstance& instance, MaterialLibrary& materials, Diagnostics& diagnostics);

    void update(std::vector<DrawFilter>& filters);

private:
    using Values = std::vector<std::pair<Name, Value>>;

    /// Where a filter's uniforms get their values.
    struct Source {
        Slot slot = noSlot; ///< Of its object, while there is one.
        std::function<std::optional<Value>(FieldKey)> find;
        bool isComponent = false;
        const Record* given = nullptr; ///< See PlacedFilters::Placed.
    };

    /// A material is made again only when these change, so that the renderer can tell by its address.
    struct Item {
        Name file;
        std::uint64_t revision = 0;
        std::shared_ptr<const CustomShader> shader;
        Values values;
        std::shared_ptr<const MaterialData> material;
    };

    struct Shader {
        std::shared_ptr<const CustomShader> read;    ///< As the library has it,
        std::shared_ptr<const CustomShader> offered; ///< and without the parameters that Kiln sets.
    };

    void sortComponents();
    void add(std::uint64_t key, const Filter& filter, const Source& source);
    void readShader(Item& item, const Filter& filter, const Source& source);
    Values valuesFor(const CustomShader& shader, const Filter& filter, const Source& source) const;
    void warnOfUnused(const CustomShader& shader, const Filter& filter, const Source& source,
                      const Values& values) const;
    std::optional<Value> propertyFor(const ShaderParameter& parameter, const Source& source) const;
    Location locate(const Source& source, FieldKey key) const;

    SceneInstance* m_instance;
    World* m_world;
    MaterialLibrary* m_materials;
    Diagnostics* m_diagnostics;
    const PlacedFilters* m_placed;
    std::vector<Slot> m_components; ///< In scene order.
    ChangeSet::Reader m_structureReader;
    std::unordered_map<Name, Shader> m_shaders;     ///< By file.
    std::map<std::uint64_t, Item> m_items;          ///< By DrawFilter::key.
    std::map<std::uint64_t, Item> m_lastItems;      ///< During update(), those that have not been seen again yet,
    std::multimap<int, DrawFilter> m_filtersByPass; ///< and those that have.
};

} // namespace kiln
