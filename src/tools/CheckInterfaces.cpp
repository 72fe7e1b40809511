#include "tools/CheckInterfaces.h"

#include "core/base/Diagnostics.h"
#include "core/base/Text.h"
#include "core/interface/PropertyLookup.h"
#include "core/prefab/PrefabLibrary.h"
#include "game/RunningScene.h"

namespace kiln {
namespace {

std::string textIn(Object object, FieldKey key)
{
    return object.get(key).value_or("").get<std::string>();
}

/// What is wrong with a field that names the property to show, if anything.
std::string faultOfProperty(RunningScene& scene, Object object, Object globals, FieldKey key)
{
    const PropertySource source{textIn(object, {key.group, "object"}), textIn(object, key)};
    // What is above a prefab's root is not known here.
    if (PropertyLookup().find(source, object, globals) || isPrefabFile(scene.file()))
        return {};
    if (!source.object.empty() && !scene.findByName(source.object)) {
        return scene.mayHave(source.object) ? std::string()
                                            : concat("there is no object called '", source.object, "'",
                                                     didYouMean(source.object, scene.objectNames()));
    }
    StringList names;
    for (const World* world : {&object.world(), &globals.world()}) {
        for (const Name name : world->propertyNames())
            names.push_back(name.text());
    }
    std::erase(names, source.property);
    return concat(source.object.empty() ? "neither this object, one above it nor the game has a"
                                        : concat("'", source.object, "' has no"),
                  " property '", source.property, "'", didYouMean(source.property, names));
}

} // namespace

void checkInterfaces(RunningScene& scene, Object globals, const ProjectFiles& files,
                     const std::function<void(const std::string& path, const Location& user)>& compile,
                     Diagnostics& diagnostics)
{
    World& world = scene.stage().world();
    for (const char* name : {"Hud", "Panel", "Label", "Bar", "Image", "Button", "Theme", "Text"}) {
        const ComponentType& component = *ComponentRegistry::instance().find(Name(name));
        for (const Slot slot : world.column(component).owners()) {
            for (const FieldInfo& field : component.type->fields) {
                const FieldKey key = component.keyOf(field);
                const std::string text =
                    field.type == Value::Type::String ? textIn(world.at(slot), key) : std::string();
                if (text.empty())
                    continue;
                const Location user = scene.stage().instance().locate(slot, key);
                if (field.asset == AssetKind::Qml) {
                    compile(text, user);
                } else if (field.asset != AssetKind::None) {
                    if (const auto file = files.resolve(text, user, diagnostics); !file)
                        diagnostics.warning({user, file.error().text()});
                } else if (field.hint == FieldHint::Property) {
                    if (const std::string fault = faultOfProperty(scene, world.at(slot), globals, key); !fault.empty())
                        diagnostics.warning({user, concat(key.text(), ": ", fault)});
                }
            }
        }
    }
}

} // namespace kiln
