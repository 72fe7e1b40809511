#include "core/components/FieldPath.h"

#include "core/base/Text.h"

#include <algorithm>

namespace kiln {
namespace {

Error unknownComponent(std::string_view name, std::string_view whole)
{
    StringList components{"properties", "uniforms"};
    StringList fields;
    for (const ComponentType& component : ComponentRegistry::instance().all()) {
        components.push_back(component.type->name.text());
        if (component.type->find(name))
            fields.push_back(concat(component.type->name, '.', whole));
    }
    // A field may be named like a component, as Networked.transform is.
    const auto differsInCase = [lower = lowerCase(name)](const std::string& each) { return lowerCase(each) == lower; };
    const bool meansComponent = fields.empty() || (name != whole && std::ranges::any_of(components, differsInCase));
    const std::string hint =
        meansComponent ? didYouMean(name, components) : concat("; did you mean '", fields.front(), "'?");
    return {{}, concat("there is no component '", name, "'", hint)};
}

} // namespace

Result<FieldPath> FieldPath::parse(std::string_view text)
{
    const std::vector<std::string_view> words = split(text, '.');
    const ComponentRegistry& registry = ComponentRegistry::instance();
    if (const FieldKey bare = FieldKey::bare(text); registry.find(bare).field)
        return FieldPath{bare, registry.find(bare)};
    if (words.size() == 2 && FieldKey{words[0], words[1]}.isProperty() && !words[1].empty())
        return FieldPath{FieldKey::property(words[1])};

    if (words.size() == 2 && FieldKey{words[0], words[1]}.isUniform() && !words[1].empty())
        return FieldPath{FieldKey::uniform(words[1])};

    const ComponentType* component = words.empty() ? nullptr : registry.find(Name(words.front()));
    if (!component && !words.empty())
        return unknownComponent(words.front(), text);
    if (words.size() < 2 || words.size() > 3)
        return Error{{}, concat("a field is named as in 'Light.color' or 'Transform.position.z', not '", text, "'")};
    const Result<const FieldInfo*> field = findField(*component->type, words[1]);
    if (!field)
        return field.error();

    FieldPath path{component->keyOf(**field), {component, *field}};
    if (words.size() == 3) {
        path.axis = findAxis(words[2]);
        if (const int count = countNumbers((*field)->type); !path.axis || count < 2 || *path.axis >= count)
            return Error{{}, concat(path.key.text(), " has no part '", words[2], "'")};
    }
    return path;
}

Result<const FieldInfo*> findField(const TypeInfo& type, std::string_view name)
{
    if (const FieldInfo* field = type.find(name))
        return field;
    return Error{{}, concat(type.name, " has no field '", name, "'", didYouMean(name, type.fieldNames()))};
}

std::optional<int> findAxis(std::string_view name)
{
    constexpr std::string_view letters = "xyzwrgba";
    const std::size_t place = name.size() == 1 ? letters.find(name) : std::string_view::npos;
    return place == std::string_view::npos ? std::nullopt : std::optional(static_cast<int>(place % 4));
}

int countNumbers(Value::Type type)
{
    switch (type) {
    case Value::Type::Int:
    case Value::Type::Float: return 1;
    case Value::Type::Vec2: return 2;
    case Value::Type::Vec3: return 3;
    case Value::Type::Vec4: return 4;
    default: return 0;
    }
}

} // namespace kiln
