#pragma once

#include "core/base/Text.h"
#include "core/components/ComponentRegistry.h"
#include "core/glsl/FilterInputs.h"
#include "core/graph/NodeKind.h"
#include "core/input/Control.h"
#include "core/input/Key.h"
#include "core/project/Project.h"
#include "core/textures/TextureSettings.h"
#include "logic/BrickRegistry.h"
#include "logic/expression/Function.h"
#include "render/glsl/SuppliedValues.h"

#include <set>

namespace kiln::test {

using Names = std::set<std::string>;

inline void addFields(Names& names, const std::string& owner, std::span<const FieldInfo> fields)
{
    names.insert(owner);
    for (const FieldInfo& field : fields) {
        names.insert(concat(owner, '.', field.name));
        for (const std::string& choice : field.choices)
            names.insert(concat(owner, '.', field.name, '=', choice));
    }
}

inline void addShaderNames(Names& names)
{
    for (const NodeKind& kind : nodeKinds()) {
        addFields(names, concat("node ", kind.name), kind.options);
        for (const NodeSocket& socket : kind.inputs)
            names.insert(concat("node ", kind.name, '.', socket.name()));
        for (const NodeSocket& socket : kind.outputs)
            names.insert(concat("node ", kind.name, "->", socket.name()));
    }
    for (const auto values : {suppliedInputs(), readyMadeUniforms(), suppliedVaryings()}) {
        for (const SuppliedValue& value : values)
            names.insert(concat("stage ", value.name));
    }
    for (const FilterInput& input : filterInputs())
        names.insert(concat("filter ", input.name));
}

/// What Kiln's registries hold once its modules are installed.
inline Names registeredNames()
{
    Names names;
    addFields(names, "settings project", typeOf<ProjectSettings>().fields);
    addFields(names, "settings texture", typeOf<TextureSettings>().fields);
    for (const ComponentType& component : ComponentRegistry::instance().all())
        addFields(names, concat("component ", component.type->name), component.type->fields);
    addFields(names, "sensor *", BrickRegistry::sensorOptions().fields);
    for (const BrickType& brick : BrickRegistry::instance().all())
        addFields(names, concat(nameOf(brick.kind), ' ', brick.type->name), brick.type->fields);
    for (const logic::Function& function : logic::functions()) {
        if (!function.name.starts_with('_'))
            names.insert(concat("function ", function.name));
    }
    for (const logic::Function& attribute : logic::attributes())
        names.insert(concat("attribute ", attribute.name));
    for (const std::string& control : controlNames())
        names.insert("key " + control);
    for (const Action& action : ProjectSettings().actions)
        names.insert(concat("action ", action.name));
    addShaderNames(names);
    return names;
}

} // namespace kiln::test
