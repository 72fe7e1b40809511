#include "core/bones/BoneConstraint.h"

namespace kiln {
namespace {

void describeChain(TypeBuilder<BoneConstraint>& type)
{
    using Self = BoneConstraint;
    const StringList ik{"ik"};
    type.field("chain", &Self::chain)
        .range(1, Self::longestChain)
        .when("kind", ik)
        .doc("How many bones turn: this one, and those above it.");
    type.field("pole", &Self::pole)
        .hint(FieldHint::Object)
        .when("kind", ik)
        .doc("An object that the X axis of the chain's top bone turns towards.");
    type.field("pole_bone", &Self::poleBone).when("kind", ik).doc("A bone of `pole`, or else of the posed model.");
    type.field("pole_angle", &Self::poleAngle)
        .unit("deg")
        .when("kind", ik)
        .doc("90 turns Z to the pole in place of X.");
    type.field("match_rotation", &Self::matchesRotation).when("kind", ik).doc("Also turns the bone like the target.");
}

} // namespace

void BoneConstraint::describe(TypeBuilder<BoneConstraint>& type)
{
    using Self = BoneConstraint;
    const StringList copies{"copy_position", "copy_rotation", "copy_scale", "copy_transform"};
    const StringList limits{"ik_limit", "limit_position", "limit_rotation", "limit_scale"};
    const auto both = [](StringList first, const StringList& second) {
        first.insert(first.end(), second.begin(), second.end());
        return first;
    };
    const StringList aimed = both(copies, {"ik", "track", "stretch", "child_of"});
    const StringList spaces{"world", "model", "local"};

    type.name("BoneConstraint").doc("Moves a bone of the parent's model, after its animations and earlier siblings.");
    type.choice("kind", &Self::kind,
                {"ik", "ik_limit", "track", "stretch", "copy_position", "copy_rotation", "copy_scale", "copy_transform",
                 "child_of", "limit_position", "limit_rotation", "limit_scale", "pose", "rest"})
        .alwaysWritten()
        .doc("What it does to the bone.");
    type.field("bone", &Self::bone).doc("The bone, or other node, that it moves.");
    type.field("enabled", &Self::enabled).doc("Whether it acts.");
    type.field("influence", &Self::influence).range(0, 1).doc("How far the bone goes towards the result.");
    type.field("object", &Self::object).hint(FieldHint::Object).when("kind", aimed).doc("The target.");
    type.field("target_bone", &Self::targetBone)
        .when("kind", aimed)
        .doc("A bone of `object`, or else of the posed model, as the target.");
    type.field("target_offset", &Self::targetOffset).unit("m").when("kind", aimed).doc("Along the target's own Y.");
    type.field("length", &Self::length)
        .min(0)
        .unit("m")
        .when("kind", {"ik", "stretch"})
        .doc("From the bone along its own Y to the tip that reaches for the target.");
    describeChain(type);
    type.choice("axis", &Self::axis, signedAxisNames())
        .when("kind", {"track"})
        .doc("The one that points at the target.");
    type.choice("up", &Self::up, {"none", "x", "y", "z"})
        .when("kind", {"track"})
        .doc("The one that is kept upright. With none, the bone turns the shortest way.");
    type.field("locked", &Self::isLocked).when("kind", {"track"}).doc("Turns only about `up`.");
    type.field("axes", &Self::axes)
        .when("kind", both(both(copies, limits), {"stretch"}))
        .doc("0 leaves an axis alone. A copy is multiplied by the others.");
    type.field("add", &Self::adds)
        .when("kind", {"copy_position", "copy_rotation", "copy_scale"})
        .doc("Adds the copy to what the bone has.");
    type.field("least", &Self::least).when("kind", limits).doc("For each axis, in metres, degrees or as a scale.");
    type.field("most", &Self::most).when("kind", limits).doc("Likewise.");
    type.choice("space", &Self::space, spaces)
        .when("kind", both(copies, {"track", "child_of", "limit_position", "limit_rotation", "limit_scale"}))
        .doc("In which the bone is measured. `local` is from its place at rest on its parent.");
    type.choice("target_space", &Self::targetSpace, spaces)
        .when("kind", copies)
        .doc("In which the target is measured.");
    type.field("position_error", &Self::positionError).unit("m").doc("Set in play: how far it leaves the bone short.");
    type.field("rotation_error", &Self::rotationError).unit("deg").doc("Set in play: likewise, as an angle.");
}

} // namespace kiln
