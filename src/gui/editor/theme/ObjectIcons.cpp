#include "gui/editor/theme/ObjectIcons.h"

#include "core/components/ComponentRegistry.h"
#include "core/scene/Record.h"
#include "gui/editor/QtText.h"
#include "gui/editor/theme/Theme.h"

namespace kiln::theme {
namespace {

QColor colorOf(Name component)
{
    static const std::unordered_map<Name, QColor> colors{{"Mesh", {0x7f, 0xb4, 0xff}},
                                                         {"Material", {0xf0, 0x8f, 0xa8}},
                                                         {"Light", warning},
                                                         {"Lightmap", warning},
                                                         {"ReflectionProbe", warning},
                                                         {"Camera", {0xc0, 0x9c, 0xf5}},
                                                         {"Environment", {0x66, 0xd0, 0xc4}},
                                                         {"Filter", {0xc0, 0x9c, 0xf5}},
                                                         {"Particles", {0xff, 0x9d, 0x5c}},
                                                         {"Hud", playing},
                                                         {"Label", playing},
                                                         {"Bar", playing},
                                                         {"Image", playing},
                                                         {"Button", playing},
                                                         {"Menu", playing},
                                                         {"Theme", playing},
                                                         {"Sprite", {0x7f, 0xb4, 0xff}},
                                                         {"Text", {0x7f, 0xb4, 0xff}},
                                                         {"Panel", playing},
                                                         {"Terrain", {0x8f, 0xd6, 0x7a}},
                                                         {"Body", {0x8f, 0xd6, 0x7a}},
                                                         {"Sound", {0xf5, 0xa9, 0x7f}},
                                                         {"Networked", {0x66, 0xd0, 0xc4}},
                                                         {"Prefab", {0x6f, 0xd3, 0xff}},
                                                         {"Logic", selection}};
    const auto found = colors.find(component);
    return found == colors.end() ? dimText : found->second;
}

/// The icon named by a choice, such as "sphere".
QIcon choiceIcon(const Record& object, FieldKey key)
{
    const Value* value = object.find(key);
    if (!value || value->type() != Value::Type::String)
        value = &ComponentRegistry::instance().find(key).field->defaultValue;
    const QIcon own = icon(toQt(value->get<std::string>()), colorOf(key.group));
    return own.isNull() ? componentIcon(key.group) : own;
}

} // namespace

QIcon componentIcon(Name component)
{
    if (const ComponentType* type = ComponentRegistry::instance().find(component);
        type && !type->type->source.file.empty())
        return icon("code", warning);
    const QIcon own = icon(toQt(component).toLower(), colorOf(component));
    return own.isNull() ? icon("component", dimText) : own;
}

QIcon objectIcon(const Record& object)
{
    if (object.hasGroup("Camera"))
        return componentIcon("Camera");
    if (object.hasGroup("Light"))
        return choiceIcon(object, {"Light", "kind"});
    if (const Value* model = object.find({"Mesh", "model"}); object.hasGroup("Mesh") && (!model || *model == Value("")))
        return choiceIcon(object, {"Mesh", "primitive"});
    for (const ComponentType& component : ComponentRegistry::instance().all()) {
        if (!component.type->required && object.hasGroup(component.type->name))
            return componentIcon(component.type->name);
    }
    return icon("empty", dimText);
}

} // namespace kiln::theme
