#include "core/assets/CustomProperties.h"

#include "core/base/Text.h"
#include "core/files/FileIo.h"
#include "core/files/FileLimits.h"
#include "core/project/ExportNote.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cstring>
#include <fstream>
#include <unordered_set>

namespace kiln {
namespace {

using Json = nlohmann::json;

/// Of a binary file, no more than its first chunk is read.
std::string gltfJsonOf(const std::filesystem::path& file)
{
    const std::string ending = lowerCase(file.extension().string());
    std::error_code fault;
    const std::uintmax_t size = std::filesystem::file_size(file, fault);
    if (fault || (ending != ".glb" && ending != ".gltf"))
        return {};
    std::ifstream stream(file, std::ios::binary);
    std::string header(20, '\0');
    if (!stream.read(header.data(), std::ssize(header)) || !header.starts_with("glTF")) {
        Result<std::string> text = readText(file);
        return text ? std::move(*text) : std::string();
    }
    std::uint32_t length = 0;
    std::memcpy(&length, &header[12], sizeof length);
    if (length > limits::textFileBytes)
        return {};
    std::string chunk(std::min<std::uintmax_t>(length, size), '\0');
    stream.read(chunk.data(), std::ssize(chunk));
    return chunk;
}

/// Null if it is missing, or of another type.
const Json& jsonMember(const Json& object, const char* name, Json::value_t type)
{
    static const Json none;
    const auto found = object.find(name);
    return found != object.end() && found->type() == type ? *found : none;
}

/// The default scene's nodes, level by level. All nodes, if there is no scene.
std::vector<const Json*> shownNodesOf(const Json& gltf)
{
    const Json& nodes = jsonMember(gltf, "nodes", Json::value_t::array);
    const Json& scenes = jsonMember(gltf, "scenes", Json::value_t::array);
    const Json& chosen = jsonMember(gltf, "scene", Json::value_t::number_unsigned);
    std::vector<const Json*> shown;
    std::vector<bool> isTaken(nodes.size());
    const auto take = [&](std::size_t index) {
        if (index < nodes.size() && !isTaken[index]) {
            isTaken[index] = true;
            shown.push_back(&nodes[index]);
        }
    };
    const auto takeListed = [&](const Json& owner, const char* list) {
        for (const Json& index : jsonMember(owner, list, Json::value_t::array)) {
            if (index.is_number_unsigned())
                take(index.get<std::size_t>());
        }
    };

    if (const std::size_t scene = chosen.is_null() ? 0 : chosen.get<std::size_t>(); scene < scenes.size())
        takeListed(scenes[scene], "nodes");
    for (std::size_t index = 0; scenes.empty() && index < nodes.size(); ++index)
        take(index);
    for (std::size_t next = 0; next < shown.size();)
        takeListed(*shown[next++], "children");
    return shown;
}

/// As partNames() calls them, which numbers equal names depth first, after a root that is named like the file.
std::unordered_map<const Json*, std::string> partNamesIn(const Json& gltf, const std::string& rootName)
{
    const Json& nodes = jsonMember(gltf, "nodes", Json::value_t::array);
    const auto childrenOf = [&nodes](const Json& node) {
        std::vector<const Json*> children;
        for (const Json& index : jsonMember(node, "children", Json::value_t::array)) {
            if (index.is_number_unsigned() && index.get<std::size_t>() < nodes.size())
                children.push_back(&nodes[index.get<std::size_t>()]);
        }
        return children;
    };
    std::unordered_set<const Json*> haveParents;
    for (const Json& node : nodes)
        std::ranges::copy(childrenOf(node), std::inserter(haveParents, haveParents.end()));
    std::vector<const Json*> pending;
    for (std::size_t index = nodes.size(); index-- > 0;) {
        if (!haveParents.contains(&nodes[index]))
            pending.push_back(&nodes[index]);
    }

    std::unordered_map<const Json*, std::string> names;
    std::unordered_map<std::string, int> seen{{rootName, 1}};
    while (!pending.empty()) {
        const Json* node = pending.back();
        pending.pop_back();
        if (names.contains(node))
            continue;
        const Json& written = jsonMember(*node, "name", Json::value_t::string);
        std::string name(trim(written.is_null() ? std::string() : written.get<std::string>()));
        if (name.empty())
            name = "Part";
        const int count = ++seen[name];
        names[node] = count == 1 ? name : concat(name, '#', count);
        const std::vector<const Json*> children = childrenOf(*node);
        pending.insert(pending.end(), children.rbegin(), children.rend());
    }
    return names;
}

std::optional<Value> propertyValueOf(const Json& value)
{
    if (value.is_boolean())
        return Value(value.get<bool>());
    if (value.is_string())
        return Value(value.get<std::string>());
    if (value.is_number_integer() && std::abs(value.get<double>()) < 9e18)
        return Value(value.get<std::int64_t>());
    return value.is_number() ? std::optional<Value>(value.get<double>()) : std::nullopt;
}

CustomProperties::List propertiesIn(const Json& extras)
{
    constexpr std::string_view axes = "xyzw";
    CustomProperties::List list;
    for (auto each = extras.begin(); each != extras.end(); ++each) {
        const std::string& name = each.key();
        const Json& value = each.value();
        if (name.empty() || name.starts_with('_'))
            continue;
        if (const std::optional<Value> plain = propertyValueOf(value)) {
            list.emplace_back(name, *plain);
        } else if (value.is_array() && value.size() <= axes.size()
                   && std::ranges::all_of(value, [](const Json& part) { return part.is_number(); })) {
            for (std::size_t axis = 0; axis < value.size(); ++axis)
                list.emplace_back(concat(name, '_', axes[axis]), *propertyValueOf(value[axis]));
        }
    }
    return list;
}

/// Writing JSON recurses, so a damaged file could overflow the stack. No property lies that deep.
void emptyBelow(Json& value, int levels)
{
    if (!value.is_structured())
        return;
    if (levels == 0)
        value.clear();
    for (Json& member : value)
        emptyBelow(member, levels - 1);
}

/// The parts of a glTF file that properties are read from. Null if it has no properties.
Json nodeOutlineOf(const std::filesystem::path& file)
{
    const std::string text = gltfJsonOf(file);
    if (text.find("\"extras\"") == std::string::npos)
        return {};
    Json gltf = Json::parse(text, nullptr, false);
    Json outline{{"rootName", file.stem().string()}};
    for (const char* name : {"scene", "scenes", "nodes"}) {
        if (gltf.contains(name))
            outline[name] = std::move(gltf[name]);
    }
    return outline;
}

Json shippedOutlineOf(const std::filesystem::path& file)
{
    const Result<std::string> text = readBytes(file.string() + CustomProperties::outlineEnding);
    return text ? Json::parse(*text, nullptr, false) : Json();
}

} // namespace

CustomProperties CustomProperties::read(const std::filesystem::path& file)
{
    CustomProperties all;
    const Json gltf = runningExport() ? shippedOutlineOf(file) : nodeOutlineOf(file);
    const Json& rootName = jsonMember(gltf, "rootName", Json::value_t::string);
    if (rootName.is_null())
        return all;
    const std::unordered_map<const Json*, std::string> names = partNamesIn(gltf, rootName.get<std::string>());
    for (const Json* node : shownNodesOf(gltf)) {
        List own = propertiesIn(jsonMember(*node, "extras", Json::value_t::object));
        for (const auto& property : own) {
            if (!all.find({}, property.first))
                all.m_byPart[Name()].push_back(property);
        }
        if (!own.empty() && names.contains(node))
            all.m_byPart.try_emplace(names.at(node), std::move(own));
    }
    return all;
}

std::string CustomProperties::outlineOf(const std::filesystem::path& file)
{
    constexpr int mostLevels = 16;
    Json outline = nodeOutlineOf(file);
    emptyBelow(outline, mostLevels);
    return outline.is_null() ? std::string() : outline.dump(-1, ' ', false, Json::error_handler_t::replace);
}

const CustomProperties::List& CustomProperties::of(Name part) const
{
    static const List none;
    const auto found = m_byPart.find(part);
    return found == m_byPart.end() ? none : found->second;
}

const Value* CustomProperties::find(Name part, Name property) const
{
    const List& list = of(part);
    const auto found = std::ranges::find(list, property, &List::value_type::first);
    return found == list.end() ? nullptr : &found->second;
}

} // namespace kiln
