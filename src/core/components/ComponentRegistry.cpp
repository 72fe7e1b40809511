#include "core/components/ComponentRegistry.h"

#include "core/components/Animation.h"
#include "core/components/Attachment.h"
#include "core/components/Camera.h"
#include "core/components/Environment.h"
#include "core/components/Filter.h"
#include "core/components/Hud.h"
#include "core/components/Identity.h"
#include "core/components/Life.h"
#include "core/components/Light.h"
#include "core/components/Logic.h"
#include "core/components/Material.h"
#include "core/components/Mesh.h"
#include "core/components/PrefabLink.h"
#include "core/components/Transform.h"
#include "core/components/Uniforms.h"
#include "core/components/Velocity.h"
#include "core/interface/Cards.h"
#include "core/particles/Particles.h"

#include <algorithm>

namespace kiln {

ComponentRegistry::ComponentRegistry()
{
    add<Identity>();
    add<PrefabLink>();
    add<Transform>();
    add<Mesh>();
    add<Material>();
    add<Animation>();
    add<Light>();
    add<Camera>();
    add<Environment>();
    add<Filter>();
    add<Hud>();
    add<Particles>();
    add<Sprite>();
    add<WorldText>();
    add<Panel>();
    add<HudMenu>();
    add<HudButton>();
    add<HudLabel>();
    add<HudBar>();
    add<HudImage>();
    add<HudTheme>();
    add<Velocity>();
    add<Attachment>();
    add<Life>();
    add<Logic>();
    add<Uniforms>();
}

ComponentRegistry& ComponentRegistry::instance()
{
    static ComponentRegistry registry;
    return registry;
}

const ComponentType* ComponentRegistry::find(Name name) const
{
    const auto found = std::ranges::find(m_all, name, [](const ComponentType& each) { return each.type->name; });
    return found == m_all.end() ? nullptr : &*found;
}

ComponentField ComponentRegistry::find(FieldKey key) const
{
    for (const ComponentType& component : m_all) {
        const TypeInfo& type = *component.type;
        if (!type.bareKeys && type.name == key.group)
            return {&component, type.find(key.field)};
        if (type.bareKeys && key.group.empty() && type.find(key.field))
            return {&component, type.find(key.field)};
    }
    return {};
}

} // namespace kiln
