#include "import/legacy/assets/mesh/Modifiers.h"

#include "core/base/Overloaded.h"
#include "core/base/Text.h"
#include "import/legacy/assets/mesh/Normals.h"
#include "import/legacy/blend/BlendFile.h"

#include <numbers>

namespace kiln::legacy::assets {
namespace {

/// "Arm.L" gives "Arm.R", and "left_eye" "right_eye".
std::string otherSideOf(const std::string& name)
{
    const std::size_t dot = name.find_last_not_of("0123456789");
    const std::size_t end = dot != std::string::npos && dot + 1 < name.size() && name[dot] == '.' ? dot : name.size();
    const std::string stem = name.substr(0, end);
    constexpr std::array<std::string_view, 10> sides{"L",     "R",    "l",     "r",    "Left",
                                                     "Right", "left", "right", "LEFT", "RIGHT"};
    const auto isApart = [&stem](std::size_t place) {
        return place < stem.size() && std::string_view("._- ").find(stem[place]) != std::string_view::npos;
    };
    for (std::size_t index = 0; index < sides.size(); ++index) {
        const std::string_view side = sides[index];
        const std::string_view other = sides[index ^ 1];
        if (stem.ends_with(side) && (side.size() > 1 || isApart(stem.size() - 2)))
            return concat(stem.substr(0, end - side.size()), other, name.substr(end));
        if (stem.starts_with(side) && (side.size() > 1 || isApart(1)))
            return concat(other, name.substr(side.size()));
    }
    return name;
}

std::vector<int> mirroredGroups(const StringList& groups)
{
    std::map<std::string_view, int> indices;
    for (int index = 0; index < std::ssize(groups); ++index)
        indices.try_emplace(groups[index], index);
    std::vector<int> mirrored(groups.size());
    for (int index = 0; index < std::ssize(groups); ++index) {
        const auto other = indices.find(otherSideOf(groups[index]));
        mirrored[index] = other == indices.end() ? index : other->second;
    }
    return mirrored;
}

/// From the space of `other` to that of `object`. The identity if there is none, or if either is flat.
glm::mat4 spaceOf(Struct other, Struct object)
{
    const glm::mat4 matrix = glm::inverse(object.mat4("obmat")) * other.mat4("obmat");
    return other && std::isnormal(glm::determinant(matrix)) ? matrix : glm::mat4(1.0f);
}

void readMirror(Struct data, Struct object, const StringList& groups, std::vector<Modifier>& modifiers)
{
    const glm::mat4 space = spaceOf(data.follow("mirror_ob"), object);
    for (int axis = 0; axis < 3; ++axis) {
        if (!data.flag("flag", 8 << axis))
            continue;
        glm::mat4 flip(1.0f);
        flip[axis][axis] = -1.0f;
        modifiers.emplace_back(Mirror{space * flip * glm::inverse(space),
                                      data.flag("flag", 128) ? 0.0f : data.number("tolerance"),
                                      {data.flag("flag", 2), data.flag("flag", 4)},
                                      data.flag("flag", 64) ? mirroredGroups(groups) : std::vector<int>()});
    }
}

Row readRow(Struct data, Struct object)
{
    const auto offset = [data](unsigned bit, std::string_view member) {
        return data.flag("offset_type", bit) ? data.vec3(member) : glm::vec3(0.0f);
    };
    return {data.integer("count"),
            data.integer("fit_type") == 1 ? data.number("length") : 0.0f,
            offset(1, "offset"),
            offset(2, "scale"),
            spaceOf(data.flag("offset_type", 4) ? data.follow("offset_ob") : Struct(), object),
            data.flag("flags", 1) ? data.number("merge_dist") : 0.0f};
}

Shell readShell(Struct data)
{
    const float thickness = std::clamp(data.number("offset"), -1e6f, 1e6f);
    const float middle = thickness * std::clamp(data.number("offset_fac"), -1.0f, 1.0f) / 2;
    return {middle + std::abs(thickness) / 2, middle - std::abs(thickness) / 2, data.flag("flag", 1)};
}

/// Whether there is nothing to do for it here.
bool isIdle(std::string_view kind, Struct mesh)
{
    if (kind != "Skin")
        return kind == "Armature" || kind == "Triangulate";
    constexpr int radii = 36;
    const std::vector<Struct> layers = mesh.part("vdata").array("layers", mesh.part("vdata").integer("totlayer"));
    return std::ranges::none_of(layers, [](Struct layer) { return layer.integer("type") == radii; });
}

EdgeSplit readEdgeSplit(Struct data)
{
    const float angle = data.number("split_angle");
    const float radians = data.file().isBefore(269, 4) ? glm::radians(angle) : angle;
    return {data.flag("flags", 2) ? radians : std::numbers::pi_v<float>, data.flag("flags", 4)};
}

} // namespace

std::vector<Struct> activeModifiers(Struct object)
{
    std::vector<Struct> modifiers = object.list("modifiers");
    std::erase_if(modifiers, [](Struct each) { return !each.part("modifier").flag("mode", 1); });
    return modifiers;
}

std::vector<Modifier> readModifiers(Struct object, const StringList& groups, ImportReport& report)
{
    constexpr std::size_t mostModifiers = 64;
    std::vector<Modifier> modifiers;
    for (const Struct data : activeModifiers(object)) {
        const std::string_view kind = data.type().substr(0, data.type().rfind("ModifierData"));
        const std::string part = concat("modifier '", data.part("modifier").name(), '\'');
        if (modifiers.size() >= mostModifiers) {
            report.leftOut(object.name(), part, "the object has too many");
        } else if (kind == "Mirror") {
            readMirror(data, object, groups, modifiers);
        } else if (kind == "Subsurf") {
            modifiers.emplace_back(Subdivision{std::clamp(data.integer("levels"), 0, 11),
                                               data.integer("subdivType") == 0, data.flag("flags", 8)});
        } else if (kind == "Array") {
            modifiers.emplace_back(readRow(data, object));
            if (data.integer("fit_type") == 2 || data.follow("start_cap") || data.follow("end_cap"))
                report.approximated(object.name(), part, "its caps and its fit to a curve are left out");
        } else if (kind == "EdgeSplit") {
            modifiers.emplace_back(readEdgeSplit(data));
        } else if (kind == "Solidify") {
            modifiers.emplace_back(readShell(data));
            if (data.flag("flag", 2) || !data.text("defgrp_name").empty() || data.integer("mat_ofs") != 0
                || data.integer("mat_ofs_rim") != 0)
                report.approximated(object.name(), part, "its even thickness, vertex group and materials are left out");
        } else if (!isIdle(kind, object.follow("data"))) {
            report.leftOut(object.name(), part, "this kind is not converted; apply it in Blender first");
        }
    }
    return modifiers;
}

bool applyModifiers(Polygons& polygons, std::span<const Modifier> modifiers, Allowance& growth)
{
    constexpr std::uint64_t mostCost = 4'000'000; // Half a million quads with no shape keys.
    bool isWhole = true;
    const auto mayGrow = [&](std::uint64_t factor) {
        const std::uint64_t cost = (polygons.cost() + 1) * factor;
        const bool may = cost <= mostCost && growth.take(cost);
        isWhole = isWhole && may;
        return may;
    };
    const Overloaded apply{[&](const Mirror& settings) {
                               if (mayGrow(2))
                                   mirror(polygons, settings);
                           },
                           [&](const Row& settings) {
                               if (mayGrow(copiesIn(polygons, settings)))
                                   repeat(polygons, settings);
                           },
                           [&](const Shell& settings) {
                               if (mayGrow(settings.hasRim ? 6 : 2))
                                   thicken(polygons, settings);
                           },
                           [&](Subdivision settings) {
                               while (settings.levels > 0 && !mayGrow(std::uint64_t{1} << 2 * settings.levels))
                                   --settings.levels;
                               subdivide(polygons, settings);
                           },
                           [&](const EdgeSplit& settings) {
                               if (mayGrow(1))
                                   splitEdges(polygons, settings.radians, settings.splitsSharp);
                           }};
    for (const Modifier& modifier : modifiers)
        std::visit(apply, modifier);
    return isWhole;
}

} // namespace kiln::legacy::assets
