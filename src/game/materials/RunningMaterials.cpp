#include "game/materials/RunningMaterials.h"

#include "core/assets/AssetCache.h"
#include "core/assets/Model.h"
#include "core/components/Material.h"
#include "core/components/Mesh.h"
#include "core/scene/SceneInstance.h"
#include "game/materials/MaterialLibrary.h"

#include <algorithm>
#include <set>

namespace kiln {
namespace {

/// The file that each texture slot is filled from, or nothing.
using SlotFiles = std::array<std::string, TextureSlotCount>;

SlotFiles withFilesOf(const Material& material, SlotFiles files)
{
    for (std::size_t slot = 0; slot < files.size(); ++slot) {
        if (const std::optional<Name> path = assignedPath(material, textureFields[slot]))
            files[slot] = path->text();
    }
    return files;
}

MaterialInfo infoOf(const MaterialData& material, const SlotFiles& files)
{
    MaterialInfo info{material.shader};
    if (material.shader) {
        for (const ShaderParameter& parameter : material.shader->parameters)
            info.uniforms.set(parameter.field.name, &parameter.field.defaultValue);
    }
    for (const Uniform& uniform : material.uniforms) {
        // As the shader takes it: a whole number that is given for a float is a float.
        const ShaderParameter* parameter = material.shader ? material.shader->findParameter(uniform.name) : nullptr;
        const Result<Value> value = parameter ? parameter->field.coerce(uniform.value) : uniform.value;
        info.uniforms.set(uniform.name, value ? &*value : &uniform.value);
    }

    for (std::size_t slot = 0; slot < files.size(); ++slot) {
        if (!files[slot].empty())
            info.textures.push_back({textureFields[slot], files[slot]});
    }
    for (const auto& [name, value] : info.uniforms.entries) {
        if (const auto* path = value.getIf<std::string>(); path && !path->empty())
            info.textures.push_back({name, *path});
    }
    return info;
}

} // namespace

RunningMaterials::RunningMaterials(SceneInstance& instance, AssetCache& assets, MaterialLibrary& materials)
    : MaterialAccess(instance.world())
    , m_instance(&instance)
    , m_assets(&assets)
    , m_materials(&materials)
{}

Result<MaterialInfo> RunningMaterials::describe(Name file)
{
    const std::shared_ptr<const MaterialData> material = m_materials->file(file, {});
    if (material->broken)
        return Error{{file.text()}, "this material cannot be used"};
    return infoOf(*material, withFilesOf(m_materials->fieldsOf(file), {}));
}

std::vector<MaterialInfo> RunningMaterials::describe(Object object)
{
    const Mesh* mesh = object.find<Mesh>();
    if (!mesh)
        return {};
    const auto locate = [this, object](FieldKey key) { return m_instance->locate(object.slot(), key); };
    std::vector<MaterialInfo> all;
    const auto add = [&](const MaterialData& base, const SlotFiles& files) {
        const auto* overrides = object.find<Material>();
        all.push_back(
            infoOf(m_materials->forObject(object, base, locate), overrides ? withFilesOf(*overrides, files) : files));
    };

    if (!mesh->material.empty()) {
        const std::shared_ptr<const MaterialData> base =
            m_materials->file(mesh->material, locate({"Mesh", "material"}));
        add(*base, withFilesOf(m_materials->fieldsOf(mesh->material), {}));
    } else if (mesh->model.empty()) {
        add(*MaterialLibrary::plain(), {});
    } else if (const auto model = m_assets->modelNow(mesh->model, locate({"Mesh", "model"})).data) {
        std::set<const MaterialData*> seen;
        for (const ModelNode& node : model->nodes) {
            for (const ModelPart& part : node.parts) {
                SlotFiles files;
                std::ranges::transform(part.material->textures, files.begin(),
                                       [mesh](const Texture& each) { return each.image ? mesh->model.text() : ""; });
                if (seen.insert(part.material.get()).second)
                    add(*part.material, files);
            }
        }
    }
    return all;
}

Result<> RunningMaterials::change(Name file, FieldKey key, const Value& value)
{
    return m_materials->change(file, key, value);
}

} // namespace kiln
