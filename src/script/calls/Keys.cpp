#include "script/calls/Keys.h"

#include "core/base/Text.h"
#include "core/scene/Scene.h"
#include "core/world/World.h"
#include "logic/expression/Function.h"
#include "script/calls/Datum.h"

#include <atomic>
#include <map>
#include <shared_mutex>

namespace kiln::script {
namespace {

/// So that it can be read with no lock.
constexpr int mostKeys = 1 << 20;

struct KeyTable {
    std::shared_mutex mutex;
    std::map<std::string, int, std::less<>> numbers;
    std::unique_ptr<const ValueKey*[]> keys{
        new const ValueKey*[mostKeys]}; ///< Its pages cost nothing until they are used.
    std::atomic<int> count = 0;
    std::deque<ValueKey> made; ///< Outdated ones stay, since another thread may be reading them.
};

/// Never destroyed, since a threaded function may outlast the program's end.
KeyTable& keyTable()
{
    static KeyTable& table = *new KeyTable;
    return table;
}

ValueKey lookUp(std::string_view text)
{
    using Kind = ValueKey::Kind;
    const std::size_t dot = text.find('.');
    const ComponentRegistry& components = ComponentRegistry::instance();
    ValueKey found{.text = std::string(text)};
    found.key =
        dot == std::string_view::npos ? FieldKey::bare(text) : FieldKey{text.substr(0, dot), text.substr(dot + 1)};
    found.isProperty = found.key.isProperty();
    found.component = components.find(found.key).component;
    if (text == "position" || text == "rotation") {
        found.kind = text == "position" ? Kind::Position : Kind::Rotation;
    } else if (!found.key.isComponent()
               && (found.isProperty || found.key.isUniform() || components.find(found.key).field)) {
        found.kind = Kind::Stored;
    } else if (const ComponentType* component = components.find(Name(text))) {
        found = {Kind::Component, found.text, FieldKey::component(text), false, component};
    } else if (const logic::Function* attribute = logic::findAttribute(text)) {
        found.kind = Kind::Attribute;
        found.attribute = attribute;
    }
    return found;
}

} // namespace

int ValueKey::numberOf(std::string_view text)
{
    KeyTable& table = keyTable();
    {
        const std::shared_lock lock(table.mutex);
        if (const auto known = table.numbers.find(text); known != table.numbers.end())
            return known->second;
    }
    const std::scoped_lock lock(table.mutex);
    const int number = table.count;
    if (number == mostKeys)
        return -1;
    const auto [place, isNew] = table.numbers.emplace(text, number);
    if (isNew) {
        table.keys[number] = &table.made.emplace_back(lookUp(text));
        table.count = number + 1;
    }
    return place->second;
}

const ValueKey* ValueKey::find(int number)
{
    const KeyTable& table = keyTable();
    return number >= 0 && number < table.count ? std::atomic_ref(table.keys[number]).load() : nullptr;
}

void ValueKey::lookUpAgain()
{
    KeyTable& table = keyTable();
    const std::scoped_lock lock(table.mutex);
    for (const auto& [text, number] : table.numbers) {
        const ValueKey& old = *table.keys[number];
        if (ValueKey key = lookUp(text); key.kind != old.kind || key.component != old.component)
            std::atomic_ref(table.keys[number]) = &table.made.emplace_back(std::move(key));
    }
}

bool ValueKey::isOn(const Object& object) const
{
    if (kind == Kind::Component)
        return object.world().column(*component).has(object.slot());
    return kind != Kind::Stored || object.get(key);
}

Error ValueKey::unknown() const
{
    if (const ComponentType* type = key.group.empty() ? nullptr : ComponentRegistry::instance().find(key.group))
        return {{},
                concat(key.group, " has no field '", key.field, "'",
                       didYouMean(key.field.text(), type->type->fieldNames()))};
    StringList names{"tags"};
    for (const ComponentType& each : ComponentRegistry::instance().all())
        names.push_back(each.type->name.text());
    for (const logic::Function& each : logic::attributes())
        names.emplace_back(each.name);
    const std::string& first = (key.group.empty() ? key.field : key.group).text();
    return {{}, concat("there is no component or attribute called '", first, "'", didYouMean(first, names))};
}

Result<std::optional<Value>> ValueKey::accept(const Datum& datum) const
{
    if (kind == Kind::Unknown)
        return unknown();
    if (kind == Kind::Attribute)
        return Error{{}, concat(text, " can only be read")};
    const bool isPlace = kind == Kind::Position || kind == Kind::Rotation;
    const std::optional<Value> value = datum.value();
    if (!isPlace
        && (std::holds_alternative<std::monostate>(datum) || (kind == Kind::Component && value == Value(false))))
        return std::optional<Value>();
    if (isPlace) {
        const auto* place = value ? value->getIf<glm::vec3>() : nullptr;
        if (!place || !std::isfinite(place->x + place->y + place->z))
            return Error{{}, concat(text, " needs 3 ordinary numbers, not ", datum.describe())};
        return value;
    }
    if (!value)
        return Error{{}, concat(text, " cannot be ", datum.describe())};
    const Result<Value> coerced = coerceObjectValue(key, *value);
    if (!coerced)
        return coerced.error();
    return std::optional(*coerced);
}

} // namespace kiln::script
