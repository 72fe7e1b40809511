#include "import/legacy/assets/model/Recipe.h"

#include "core/base/Text.h"
#include "import/legacy/ObjectType.h"
#include "import/legacy/Placement.h"
#include "import/legacy/blend/BlendFile.h"

namespace kiln::legacy::assets {
namespace {

/// A game deformed a mesh by no armature but its parent.
Struct deformerOf(Struct object, ImportReport& report)
{
    const Struct parent = object.follow("parent");
    const bool hasArmature = typeOf(parent) == ObjectType::Armature;
    bool isDeformed = hasArmature && parentingOf(object) == Parenting::OnSkeleton;
    for (const Struct modifier : activeModifiers(object)) {
        if (modifier.type() != "ArmatureModifierData")
            continue;
        if (hasArmature && modifier.follow("object") == parent)
            isDeformed = true;
        else
            report.leftOut(object.name(), concat("modifier '", modifier.part("modifier").name(), '\''),
                           "its armature is not the object's parent");
    }
    if (isDeformed && !object.follow("data").follow("dvert")) {
        report.leftOut(object.name(), "deformation", "the mesh has no vertex groups, and envelopes are not converted");
        return {};
    }
    return isDeformed ? parent : Struct();
}

} // namespace

Recipe Recipe::ofMesh(Struct mesh)
{
    return {mesh, mesh.pointers("mat", mesh.integer("totcol"))};
}

Recipe Recipe::ofObject(Struct object, ImportReport& report)
{
    Recipe recipe{object.follow("data"), materialsOf(object)};
    for (const Struct group : object.list("defbase"))
        recipe.groups.push_back(group.name());
    recipe.modifiers = readModifiers(object, recipe.groups, report);
    // Games have followed a mesh's Auto Smooth since 2.75.
    if (recipe.mesh.flag("flag", 32) && !recipe.mesh.file().isBefore(275))
        recipe.modifiers.emplace_back(EdgeSplit{recipe.mesh.number("smoothresh"), true});

    recipe.armature = deformerOf(object, report);
    if (recipe.armature) {
        const bool isOnBone = parentingOf(object) == Parenting::OnBone;
        const glm::mat4 toArmature =
            isOnBone ? glm::inverse(recipe.armature.mat4("obmat")) * object.mat4("obmat") : localMatrix(object);
        if (std::isnormal(glm::determinant(toArmature)))
            recipe.fromArmature = glm::inverse(toArmature);
    }
    return recipe;
}

} // namespace kiln::legacy::assets
