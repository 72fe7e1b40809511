#include "core/glsl/MaterialAccess.h"

#include "core/world/World.h"

namespace kiln {
namespace {

struct AccessService {
    explicit AccessService(World& /*world*/) {}

    MaterialAccess* access = nullptr;
};

} // namespace

MaterialAccess::MaterialAccess(World& world) : m_place(&world.service<AccessService>().access)
{
    *m_place = this;
}

MaterialAccess::~MaterialAccess()
{
    *m_place = nullptr;
}

MaterialAccess* MaterialAccess::of(World& world)
{
    return world.service<AccessService>().access;
}

std::optional<Value> uniformOf(Object object, Name name)
{
    if (std::optional<Value> own = object.get(FieldKey::uniform(name)))
        return own;
    MaterialAccess* access = MaterialAccess::of(object.world());
    for (const MaterialInfo& material : access ? access->describe(object) : std::vector<MaterialInfo>()) {
        if (const Value* value = material.uniforms.find(name))
            return *value;
    }
    return {};
}

} // namespace kiln
