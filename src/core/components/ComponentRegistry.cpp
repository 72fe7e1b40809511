#include "core/components/ComponentRegistry.h"

#include "core/bones/BoneConstraint.h"
#include "core/bones/BoneScale.h"
#include "core/bones/ParentPose.h"
#include "core/components/Animation.h"
#include "core/components/Attachment.h"
#include "core/components/Camera.h"
#include "core/components/Environment.h"
#include "core/components/Filter.h"
#include "core/components/Hud.h"
#include "core/components/Identity.h"
#include "core/components/Life.h"
#include "core/components/Light.h"
#include "core/components/Lightmap.h"
#include "core/components/Logic.h"
#include "core/components/Material.h"
#include "core/components/Mesh.h"
#include "core/components/PrefabLink.h"
#include "core/components/ReflectionProbe.h"
#include "core/components/Transform.h"
#include "core/components/Uniforms.h"
#include "core/components/Velocity.h"
#include "core/interface/Cards.h"
#include "core/particles/Particles.h"
#include "core/reflect/DeclaredValues.h"
#include "core/terrain/Terrain.h"

#include <algorithm>

namespace kiln {

ComponentRegistry::ComponentRegistry()
{
    add<Identity>();
    add<PrefabLink>();
    add<Transform>();
    add<Mesh>();
    add<Terrain>();
    add<Material>();
    add<Animation>();
    add<Light>();
    add<Camera>();
    add<Environment>();
    add<ReflectionProbe>();
    add<Lightmap>();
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
    add<ParentPose>();
    add<BoneScale>();
    add<BoneConstraint>();
    add<Life>();
    add<Logic>();
    add<Uniforms>();
}

ComponentRegistry& ComponentRegistry::instance()
{
    static ComponentRegistry& registry = *new ComponentRegistry; // A module's thread may outlast the program's end.
    return registry;
}

const ComponentType& ComponentRegistry::declare(const TypeInfo& type)
{
    return m_all.add({&type, indexFor(type.name), makeColumnOf<DeclaredValues>});
}

std::size_t ComponentRegistry::indexFor(Name name)
{
    const std::scoped_lock lock(m_mutex);
    return m_indices.try_emplace(name, m_indices.size()).first->second;
}

const ComponentType* ComponentRegistry::find(Name name) const
{
    for (const ComponentType& component : all()) {
        if (component.type->name == name)
            return &component;
    }
    return nullptr;
}

ComponentField ComponentRegistry::find(FieldKey key) const
{
    for (const ComponentType& component : all()) {
        const TypeInfo& type = *component.type;
        if (!type.bareKeys && type.name == key.group)
            return {&component, type.find(key.field)};
        if (type.bareKeys && key.group.empty() && type.find(key.field))
            return {&component, type.find(key.field)};
    }
    return {};
}

} // namespace kiln
