#include "import/formats/classic/FbxOutline.h"

#include "import/formats/Rejection.h"

namespace kiln {
namespace {

/// "Arm" for "Model::Arm".
std::string_view nameOf(const FbxRecord& object)
{
    const std::string_view name = object.value(1);
    const std::size_t split = name.find("::");
    return split == std::string_view::npos ? name : name.substr(split + 2);
}

/// One of the numbers of an object's property.
std::optional<double> property(const FbxRecord& object, std::string_view name, std::size_t index = 0)
{
    constexpr std::size_t firstNumber = 4; // After the name, two types and the flags.
    for (const FbxRecord& each : object.child("Properties70").children) {
        if (each.value(0) == name)
            return parseNumber(each.value(firstNumber + index));
    }
    return std::nullopt;
}

} // namespace

FbxOutline::FbxOutline(std::string_view bytes) : m_root(readFbxRecords(bytes))
{
    constexpr std::int64_t oldest = 7000;
    const auto version = parseInteger(m_root.child("FBXHeaderExtension").child("FBXVersion").value(0));
    if (!version)
        reject("this is not FBX: it has no version");
    if (*version < oldest)
        reject("this is FBX ", *version / 1000, "; Kiln reads FBX 7, as written since 2011");
    if (m_root.child("Connections").name.empty())
        reject("the file is cut short: it has no Connections");

    std::map<std::string_view, const FbxRecord*> byId;
    for (const FbxRecord& object : m_root.child("Objects").children) {
        byId[object.value(0)] = &object;
        if (const auto [entry, isNew] = m_named.try_emplace({object.name, nameOf(object)}, &object); !isNew)
            entry->second = nullptr;
    }
    for (const FbxRecord& link : m_root.child("Connections").children) {
        if (const auto object = byId.find(link.value(1)); object != byId.end() && link.value(0) == "OO")
            m_owned.emplace(link.value(2), object->second);
    }
}

bool FbxOutline::isFromBlender() const
{
    return m_root.child("FBXHeaderExtension").child("Creator").value(0).starts_with("Blender");
}

std::optional<glm::vec3> FbxOutline::diffuseColor(std::string_view material) const
{
    const FbxRecord* object = find("Material", material);
    if (object && !property(*object, "DiffuseColor")) {
        for (const FbxRecord& type : m_root.child("Definitions").children) {
            if (type.value(0) == "Material")
                object = &type.child("PropertyTemplate");
        }
    }
    if (!object || !property(*object, "DiffuseColor"))
        return std::nullopt;
    const auto channel = [object](std::size_t index) { return property(*object, "DiffuseColor", index).value_or(0.0); };
    return glm::vec3(channel(0), channel(1), channel(2));
}

float FbxOutline::shapeWeight(std::string_view node, std::string_view shape) const
{
    const auto deformers = connected(connected({find("Model", node)}, "Geometry"), "Deformer");
    for (const FbxRecord* channel : connected(deformers, "Deformer")) {
        if (nameOf(*channel) == shape) {
            const std::optional<double> plain = parseNumber(channel->child("DeformPercent").value(0));
            return static_cast<float>(property(*channel, "DeformPercent").value_or(plain.value_or(0.0)) / 100.0);
        }
    }
    return 0.0f;
}

const FbxRecord* FbxOutline::find(std::string_view kind, std::string_view name) const
{
    const auto found = m_named.find({kind, name});
    return found == m_named.end() ? nullptr : found->second;
}

std::vector<const FbxRecord*> FbxOutline::connected(const std::vector<const FbxRecord*>& owners,
                                                    std::string_view kind) const
{
    std::vector<const FbxRecord*> objects;
    for (const FbxRecord* owner : owners) {
        if (!owner)
            continue;
        for (auto [link, end] = m_owned.equal_range(owner->value(0)); link != end; ++link) {
            if (link->second->name == kind)
                objects.push_back(link->second);
        }
    }
    return objects;
}

} // namespace kiln
