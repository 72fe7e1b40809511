#include "game/filters/FilterItems.h"

#include "core/base/Diagnostics.h"
#include "core/base/Text.h"
#include "core/components/Mesh.h"
#include "core/components/Uniforms.h"
#include "core/glsl/FilterInputs.h"
#include "core/scene/SceneInstance.h"
#include "game/filters/PlacedFilters.h"
#include "game/materials/MaterialLibrary.h"

#include <algorithm>
#include <cmath>

namespace kiln {
namespace {

// A component's key is its slot.
constexpr std::uint64_t firstPlacedKey = std::uint64_t{1} << 32;
constexpr std::uint64_t firstMentionedKey = firstPlacedKey + Filter::lastPass + 1;

/// A property changes its type as logic writes it, so any number does for any uniform, as in a GLSL cast.
Value castFor(const ShaderParameter& parameter, double number)
{
    constexpr double largest = std::numeric_limits<int>::max();
    if (parameter.field.type == Value::Type::Bool)
        return number != 0.0;
    if (parameter.field.type != Value::Type::Int)
        return number;
    return static_cast<std::int64_t>(std::clamp(number, parameter.glslType == "uint" ? 0.0 : -largest, largest));
}

} // namespace

FilterItems::FilterItems(SceneInstance& instance, MaterialLibrary& materials, Diagnostics& diagnostics)
    : m_instance(&instance)
    , m_world(&instance.world())
    , m_materials(&materials)
    , m_diagnostics(&diagnostics)
    , m_placed(&m_world->service<PlacedFilters>())
{}

void FilterItems::update(std::vector<DrawFilter>& filters)
{
    sortComponents();
    m_lastItems = std::exchange(m_items, {});
    for (const Slot slot : m_components) {
        const Object object = m_world->at(slot);
        Filter filter = object.read<Filter>();
        filter.enabled = filter.enabled && m_world->isPresent(slot);
        add(slot, filter, {slot, [&object](FieldKey key) { return object.get(key); }, true});
    }
    for (const auto& [pass, each] : m_placed->all()) {
        const PlacedFilters::Placed& placed = each;
        add(firstPlacedKey + pass, placed.filter,
            {placed.source ? placed.source.slot() : noSlot, [&placed](FieldKey key) { return placed.find(key); }, false,
             &placed.given});
    }
    std::uint64_t key = firstMentionedKey;
    for (const std::string& shader : m_placed->mentioned())
        add(key++, {.shader = shader, .enabled = false}, {noSlot, [](FieldKey) { return std::optional<Value>(); }});
    m_lastItems.clear();

    filters.clear();
    for (auto& [pass, filter] : std::exchange(m_filtersByPass, {}))
        filters.push_back(std::move(filter));
}

/// Walks the world only if a filter has come, gone or moved in the tree.
void FilterItems::sortComponents()
{
    const Column<Filter>& column = m_world->column<Filter>();
    if (column.owners().size() < 2)
        return m_components.assign(column.owners().begin(), column.owners().end());

    bool isStale = m_components.size() != column.owners().size()
                   || !std::ranges::all_of(m_components, [&column](Slot slot) { return column.has(slot); });
    m_world->structureChanges().drain(m_structureReader, [&](Slot moved) {
        isStale =
            isStale || std::ranges::any_of(m_components, [&](Slot slot) { return m_world->isWithin(slot, moved); });
    });
    if (!isStale)
        return;
    m_components.clear();
    for (Slot slot = m_world->first(); slot != noSlot; slot = m_world->next(slot)) {
        if (column.has(slot))
            m_components.push_back(slot);
    }
}

void FilterItems::add(std::uint64_t key, const Filter& filter, const Source& source)
{
    if (filter.file().empty())
        return;
    m_items.insert(m_lastItems.extract(key));
    Item& item = m_items[key];
    if (item.file != filter.file() || item.revision != m_materials->revision())
        readShader(item, filter, source);
    if (!item.shader)
        return;

    if (Values values = valuesFor(*item.shader, filter, source); !item.material || values != item.values) {
        MaterialData material{.shader = item.shader};
        for (const auto& [name, value] : values) {
            const ShaderParameter* parameter = item.shader->findParameter(name);
            const bool isDefault = parameter && parameter->field.defaultValue == value;
            m_materials->setUniform(material, name, value,
                                    isDefault ? parameter->location : locate(source, FieldKey::uniform(name)));
        }
        warnOfUnused(*item.shader, filter, source, values);
        item.values = std::move(values);
        item.material = std::make_shared<const MaterialData>(std::move(material));
    }

    DrawFilter drawn{key, item.material, filter.enabled ? filter.strength : 0.0f, {}, {}};
    if (source.slot != noSlot)
        drawn.owner = source.slot;
    // Blender gave filters no clock, so old ones read a timer property, which is often called this.
    static const FieldKey timeProperty = FieldKey::property("time");
    if (const std::optional<Value> time = source.find(timeProperty); time && time->number())
        drawn.time = static_cast<float>(*time->number());
    m_filtersByPass.emplace(filter.pass, std::move(drawn));
}

void FilterItems::readShader(Item& item, const Filter& filter, const Source& source)
{
    ShaderLibrary::Paths paths;
    const auto part = std::ranges::find(CustomShader::parts, &CustomShader::fragment, &CustomShader::Part::source);
    paths[part - CustomShader::parts.begin()] = filter.file();
    const auto read = m_materials->shaders().shader(paths, [&](Name) { return locate(source, {"Filter", "shader"}); });
    Shader& shared = m_shaders[filter.file()];
    if (shared.read != read)
        shared = {read, read ? withoutFilterInputs(*read) : nullptr};
    item.shader = shared.offered;
    item.file = filter.file();
    item.revision = m_materials->revision();
    item.material.reset();
}

FilterItems::Values FilterItems::valuesFor(const CustomShader& shader, const Filter& filter, const Source& source) const
{
    Values values;
    const bool isBuiltIn = filter.kind != FilterKind::Custom;
    for (const ShaderParameter& parameter : shader.parameters) {
        const Name name = parameter.field.name;
        const FieldInfo* field = isBuiltIn ? typeOf<Filter>().find(name) : nullptr;
        std::optional<Value> value = field ? field->get(&filter) : propertyFor(parameter, source);
        if (!value)
            value = source.find(FieldKey::uniform(name));
        if (!value && parameter.isSampler() && parameter.field.defaultValue != Value(""))
            value = parameter.field.defaultValue;
        if (value)
            values.emplace_back(name, std::move(*value));
    }

    for (const Record::Entry& each : source.given ? source.given->entries() : std::span<const Record::Entry>()) {
        if (each.key.isUniform() && !shader.findParameter(each.key.field))
            values.emplace_back(each.key.field, each.value);
    }

    // The others are elements of arrays, or mistakes for the renderer to report, unless a material may want them.
    const Uniforms* uniforms = m_world->column<Uniforms>().find(source.slot);
    if (!uniforms || isBuiltIn || !source.isComponent || m_world->column<Mesh>().has(source.slot))
        return values;
    for (const auto& [name, value] : uniforms->entries) {
        if (!shader.findParameter(name))
            values.emplace_back(name, value);
    }
    return values;
}

void FilterItems::warnOfUnused(const CustomShader& shader, const Filter& filter, const Source& source,
                               const Values& values) const
{
    if (filter.kind != FilterKind::Custom && !filter.shader.empty()) {
        m_diagnostics->warning(
            {locate(source, {"Filter", "shader"}), "Filter.shader is used only if Filter.kind is \"custom\""});
    }
    for (const ShaderParameter& parameter : source.isComponent ? shader.parameters : std::vector<ShaderParameter>()) {
        const bool isBlenders = parameter.field.name.text().starts_with("bgl_"); // The renderer has a better guess.
        if (parameter.isSampler() && !isBlenders
            && std::ranges::count(values, parameter.field.name, &Values::value_type::first) == 0) {
            m_diagnostics->warning(
                {parameter.location,
                 concat("'", parameter.field.name,
                        "' is given no image, so it is white; the picture so far is 'screenTexture'")});
        }
    }
}

std::optional<Value> FilterItems::propertyFor(const ShaderParameter& parameter, const Source& source) const
{
    const Value::Type type = parameter.field.type;
    if (type != Value::Type::Float && type != Value::Type::Int && type != Value::Type::Bool)
        return {};
    const FieldKey key = FieldKey::property(parameter.property.empty() ? parameter.field.name : parameter.property);
    const std::optional<Value> value = source.find(key);
    if (!value)
        return {};
    if (const std::vector<double> numbers = numbersIn(*value); !numbers.empty())
        return castFor(parameter, std::isfinite(numbers.front()) ? numbers.front() : 0.0);
    m_diagnostics->warning({locate(source, key), concat("the filter needs a number in ", key.text(), ", not text")});
    return {};
}

Location FilterItems::locate(const Source& source, FieldKey key) const
{
    return source.slot == noSlot ? Location{m_instance->scene().file} : m_instance->locate(source.slot, key);
}

} // namespace kiln
