#include "core/base/Text.h"
#include "core/components/Uniforms.h"
#include "core/glsl/GlslText.h"
#include "game/draw/Stage.h"
#include "game/materials/BlenderStage.h"
#include "game/materials/Retouches.h"
#include "script/commands/PictureCommands.h"

namespace kiln::script::picture {
namespace {

/// (name, text, [name, expression, ...]): a stage of the Blender Game Engine, as a file of that name.
Result<Datum> giveStage(const Request& request)
{
    std::map<std::string, std::string> supplied;
    const Datum::List& pairs = request.list(2);
    for (std::size_t index = 0; index + 1 < pairs.size(); index += 2) {
        if (pairs[index].text() && pairs[index + 1].text())
            supplied[*pairs[index].text()] = *pairs[index + 1].text();
    }
    stageOf(request).materials().shaders().give(request.text(0), adaptBlenderStage(request.text(1), supplied));
    return Datum();
}

/// (text): [name, type, whether it is an array] for each uniform that it declares.
Result<Datum> uniformsInText(const Request& request)
{
    Datum::List found;
    for (const GlslVariable& each : GlslText(request.text(0)).variables("uniform"))
        found.emplace_back(Datum::List{Value(each.name), Value(each.type), Value(!each.array.empty())});
    return Datum(std::move(found));
}

/// (path): the GLSL of a shader file, with what it includes.
Result<Datum> shaderText(const Request& request)
{
    Stage& stage = stageOf(request);
    if (const auto found = stage.assets().files().resolve(request.text(0)); !found)
        return Error{{}, found.error().text()};
    const ShaderSource* source = stage.materials().shaders().source(request.text(0), {});
    if (!source)
        return Error{{}, concat("the shader ", request.text(0), " cannot be read")};
    return Datum(Value(source->text));
}

Result<Datum> retouchMaterial(const Request& request, FieldKey key)
{
    return nothingAfter(request.world().service<Retouches>().set(request.text(0), key, request.arguments[2].value()));
}

/// (material, field, value or nothing)
Result<Datum> setMaterialField(const Request& request)
{
    return retouchMaterial(request, FieldKey::bare(request.text(1)));
}

/// (material, uniform, value or nothing)
Result<Datum> setMaterialUniform(const Request& request)
{
    return retouchMaterial(request, FieldKey::uniform(request.text(1)));
}

/// (object, field, value or nothing). Unlike `Set`, it takes the names that scripts have given their stages.
Result<Datum> setObjectField(const Request& request)
{
    const FieldInfo* field = typeOf<Material>().find(request.text(1));
    const std::optional<Value> value = request.arguments[2].value();
    if (!field || (value && !field->coerce(*value)))
        return Error{{}, concat("a material has no field '", request.text(1), "' that takes this")};
    if (value || request.object(0).find<Material>())
        request.object(0).set({"Material", field->name}, value ? std::optional(*field->coerce(*value)) : std::nullopt);
    return Datum();
}

/// (object, uniform, value or nothing)
Result<Datum> setObjectUniform(const Request& request)
{
    const Name name = request.text(1);
    const std::optional<Value> value = request.arguments[2].value();
    if (const Result<Value> checked = value ? Uniforms::check(name, *value) : Value(); !checked)
        return checked.error();
    const auto* uniforms = request.object(0).find<Uniforms>();
    const Value* old = uniforms ? uniforms->find(name) : nullptr;
    if (old ? value != *old : value.has_value())
        request.object(0).write<Uniforms>().set(name, value ? &*value : nullptr);
    return Datum();
}

/// (material, source, target), in the order of BlendFactor.
Result<Datum> setBlending(const Request& request)
{
    constexpr auto count = static_cast<std::size_t>(BlendFactor::SourceAlphaSaturate) + 1;
    const int source = indexIn(request.number(1), count);
    const int target = indexIn(request.number(2), count);
    if (source < 0 || target < 0)
        return Error{{}, "there is no such blending factor"};
    request.world().service<Retouches>().setBlending(
        request.text(0), {static_cast<BlendFactor>(source), static_cast<BlendFactor>(target)});
    return Datum();
}

/// (material)
Result<Datum> fillVertices(const Request& request)
{
    request.world().service<Retouches>().fillVertices(request.text(0));
    return Datum();
}

/// (model, part): its material as the model has it, as [colour, specular, shininess, emission, [fields with images]].
Result<Datum> describeMaterial(const Request& request)
{
    const Result<PlacedPart> placed = partNamed(request, 0);
    if (!placed)
        return placed.error();
    const MaterialData& material = *request.world().service<Retouches>().baseOf(*placed->part);
    StringList filled;
    for (std::size_t slot = 0; slot < TextureSlotCount; ++slot) {
        if (material.textures[slot].image)
            filled.push_back(textureFields[slot].text());
    }
    const Surface& surface = material.surface;
    return Datum(Datum::List{Value(surface.baseColor), Value(surface.specular), Value(surface.shininess),
                             Value(surface.emission), Datum::listOf(filled)});
}

/// (model, part, other model, other part): the first takes the material that the other's model gives it.
Result<Datum> replaceMaterial(const Request& request)
{
    const Result<PlacedPart> placed = partNamed(request, 0);
    const Result<PlacedPart> other = placed ? partNamed(request, 2) : placed;
    if (!other)
        return other.error();
    request.world().service<Retouches>().replaceMaterial(*placed->part, other->part->material);
    return Datum();
}

} // namespace

std::span<const Command> materialCommands()
{
    static constexpr Command all[] = {
        {"picture.giveStage", "TTL", giveStage},
        {"picture.uniformsIn", "T", uniformsInText},
        {"picture.shaderText", "T", shaderText},
        {"picture.setMaterialField", "TTA", setMaterialField},
        {"picture.setMaterialUniform", "TTA", setMaterialUniform},
        {"picture.setObjectField", "OTA", setObjectField},
        {"picture.setObjectUniform", "OTA", setObjectUniform},
        {"picture.setBlending", "TNN", setBlending},
        {"picture.fillVertices", "T", fillVertices},
        {"picture.describeMaterial", "TN", describeMaterial},
        {"picture.replaceMaterial", "TNTN", replaceMaterial},
    };
    return all;
}

} // namespace kiln::script::picture
