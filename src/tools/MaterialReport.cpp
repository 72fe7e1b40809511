#include "tools/MaterialReport.h"

#include "core/base/Text.h"
#include "game/draw/Stage.h"
#include "tools/ProjectListing.h"

#include <nlohmann/json.hpp>

namespace kiln {
namespace {

nlohmann::ordered_json jsonOfUniform(const Value& value)
{
    if (const auto* text = value.getIf<std::string>())
        return *text;
    return nlohmann::ordered_json::parse(value.toml()); // Flags, finite numbers and their lists are spelt alike.
}

nlohmann::ordered_json jsonOfMaterial(const MaterialInfo& material)
{
    const auto none = nlohmann::ordered_json::object();
    nlohmann::ordered_json json{{"shader", material.shader ? material.shader->name() : "standard"},
                                {"sources", none},
                                {"uniforms", none},
                                {"textures", none}};
    for (const CustomShader::Part& part : CustomShader::parts) {
        if (const ShaderSource* source = material.shader ? &(*material.shader.*part.source) : nullptr;
            source && *source)
            json["sources"][std::string(part.field)] = {{"file", source->file}, {"text", source->text}};
    }
    for (const auto& [name, value] : material.uniforms.entries)
        json["uniforms"][name.text()] = jsonOfUniform(value);
    for (const auto& [name, file] : material.textures)
        json["textures"][name.text()] = file;
    return json;
}

} // namespace

Result<std::string> reportMaterial(const std::filesystem::path& path, const std::string& object, Importer& importer,
                                   Diagnostics& diagnostics)
{
    const Result<ProjectListing> listing = ProjectListing::of(path);
    if (!listing)
        return listing.error();
    if (listing->isFolder
        || assetKindOf(listing->paths.front()) != (object.empty() ? AssetKind::Material : AssetKind::Scene))
        return Error{{path.string()}, "this needs a .material file, or a scene and the name of an object"};
    const std::string& file = listing->paths.front();
    Result<Document> document =
        object.empty() ? Document(listing->files, {}) : Document::open(listing->files, file, diagnostics);
    if (!document)
        return document.error();

    AssetCache assets(listing->files, importer, diagnostics);
    Stage stage(*document, assets, diagnostics);
    MaterialAccess& access = *MaterialAccess::of(stage.world());
    auto json = nlohmann::ordered_json::array();
    if (object.empty()) {
        const Result<MaterialInfo> material = access.describe(file);
        if (!material)
            return material.error();
        json = jsonOfMaterial(*material);
    } else {
        const Object named = stage.world().findByName(object);
        const Object found = named ? named : stage.world().find(object);
        if (!found)
            return Error{{file}, concat("no object has the name or id '", object, '\'')};
        for (const MaterialInfo& material : access.describe(found))
            json.push_back(jsonOfMaterial(material));
    }
    return json.dump(2, ' ', false, nlohmann::ordered_json::error_handler_t::replace) + '\n';
}

} // namespace kiln
