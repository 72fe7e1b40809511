#include "game/materials/Retouches.h"

#include "core/base/Text.h"
#include "core/components/Uniforms.h"
#include "game/materials/MaterialLibrary.h"
#include "game/materials/WholeVertices.h"

namespace kiln {

Retouches::OfMaterial& Retouches::change(const std::string& material)
{
    ++m_revision;
    OfMaterial& retouch = m_materials[material];
    retouch.made.clear();
    return retouch;
}

Result<> Retouches::set(const std::string& material, FieldKey key, const std::optional<Value>& value)
{
    const FieldInfo* field = key.group.empty() ? typeOf<Material>().find(key.field) : nullptr;
    if (!field && !key.isUniform())
        return Error{{}, concat("a material has no field '", key.text(), '\'')};
    std::optional<Value> usable;
    if (value) {
        const Result<Value> checked = field ? field->coerce(*value) : Uniforms::check(key.field, *value);
        if (!checked)
            return checked.error();
        usable = *checked;
    }
    if (m_materials[material].values.exchange(key, usable) != usable)
        change(material);
    return {};
}

void Retouches::setBlending(const std::string& material, Blending blending)
{
    if (m_materials[material].blending != blending)
        change(material).blending = blending;
}

void Retouches::fillVertices(const std::string& material)
{
    if (!m_materials[material].fillsVertices)
        change(material).fillsVertices = true;
}

MeshData& Retouches::edit(const ModelPart& part)
{
    ++m_revision;
    OfMesh& retouch = m_meshes[part.mesh];
    // What has been handed out never changes.
    if (retouch.edited.use_count() != 1)
        retouch.edited = std::make_shared<MeshData>(retouch.edited ? *retouch.edited : *part.mesh);
    retouch.edited->levels.clear();
    retouch.hasStaleBounds = true;
    return *retouch.edited;
}

void Retouches::replaceMaterial(const ModelPart& part, std::shared_ptr<const MaterialData> material)
{
    ++m_revision;
    m_meshes[part.mesh].material = std::move(material);
}

bool Retouches::touches(const ModelPart& part) const
{
    return m_meshes.contains(part.mesh) || m_materials.contains(part.material->name);
}

const std::shared_ptr<const MaterialData>& Retouches::baseOf(const ModelPart& part) const
{
    const auto found = m_meshes.find(part.mesh);
    return found != m_meshes.end() && found->second.material ? found->second.material : part.material;
}

std::shared_ptr<const MaterialData> Retouches::materialOf(const ModelPart& part, MaterialLibrary& library)
{
    const std::shared_ptr<const MaterialData>& base = baseOf(part);
    const auto found = m_materials.find(base->name);
    if (found == m_materials.end() || base->broken)
        return base;
    OfMaterial& retouch = found->second;
    if (std::exchange(retouch.libraryRevision, library.revision()) != library.revision())
        retouch.made.clear();
    std::shared_ptr<const MaterialData>& made = retouch.made[base];
    if (!made)
        made = std::make_shared<const MaterialData>(retouched(*base, retouch, library));
    return made;
}

MaterialData Retouches::retouched(const MaterialData& base, const OfMaterial& retouch, MaterialLibrary& library)
{
    const TypeInfo& type = typeOf<Material>();
    const Location place{concat("the material '", base.name, '\'')};
    Material fields;
    for (const Record::Entry& each : retouch.values.entries()) {
        if (!each.key.isUniform())
            type.assign(&fields, *type.find(each.key.field), &each.value);
    }
    MaterialData data = library.overridden(base, fields, [&place](Name) -> const Location& { return place; });
    for (const Record::Entry& each : retouch.values.entries()) {
        if (each.key.isUniform() && data.shader)
            library.setUniform(data, each.key.field, each.value, place);
    }
    if (retouch.blending) {
        data.blending = *retouch.blending;
        data.surface.alphaMode = AlphaMode::Blend;
    }
    return data;
}

std::shared_ptr<const MeshData> Retouches::meshOf(const ModelPart& part)
{
    const auto material = m_materials.find(baseOf(part)->name);
    const bool fills = material != m_materials.end() && material->second.fillsVertices;
    const auto found = fills ? m_meshes.try_emplace(part.mesh).first : m_meshes.find(part.mesh);
    if (found == m_meshes.end())
        return part.mesh;
    OfMesh& retouch = found->second;
    if (fills && !hasWholeVertices(retouch.edited ? *retouch.edited : *part.mesh))
        makeVerticesWhole(edit(part));
    if (std::exchange(retouch.hasStaleBounds, false)) {
        retouch.edited->bounds = {};
        for (const glm::vec3 position : retouch.edited->positions)
            retouch.edited->bounds.add(position);
    }
    return retouch.edited ? retouch.edited : part.mesh;
}

const MeshData& Retouches::verticesOf(const ModelPart& part) const
{
    const auto found = m_meshes.find(part.mesh);
    return found != m_meshes.end() && found->second.edited ? *found->second.edited : *part.mesh;
}

void Retouches::clear()
{
    m_materials.clear();
    m_meshes.clear();
    ++m_revision;
}

} // namespace kiln
