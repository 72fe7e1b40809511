#include "game/animation/rig/AimFinder.h"

#include "core/base/Diagnostics.h"
#include "core/base/Text.h"
#include "core/scene/SceneInstance.h"
#include "logic/run/ObjectIndex.h"

namespace kiln::animation {
namespace {

/// Returns whether that changes anything.
bool moveAim(Aim& aim, const glm::mat4& matrix, bool jumps)
{
    const bool moves = aim.now != matrix;
    aim.before = jumps ? matrix : aim.now;
    aim.now = matrix;
    return moves;
}

} // namespace

AimFinder::AimFinder(SceneInstance& instance, ModelFinder& models, Diagnostics& diagnostics)
    : m_instance(instance)
    , m_models(models)
    , m_diagnostics(diagnostics)
    , m_index(instance.world().service<logic::ObjectIndex>())
    , m_poser(instance.world())
{}

void AimFinder::refresh()
{
    m_index.refresh();
    m_namesChanged = std::exchange(m_indexVersion, m_index.version()) != m_index.version();
    m_posed = noSlot;
}

AimFinder::Wish AimFinder::targetOf(const BoneConstraint& settings)
{
    const BoneConstraint::Space space = settings.isCopy() ? settings.targetSpace : BoneConstraint::Space::World;
    return {settings.object, settings.targetBone, settings.chosen, space, "object", "target_bone"};
}

AimFinder::Wish AimFinder::poleOf(const BoneConstraint& settings)
{
    return {settings.pole, settings.poleBone, settings.chosenPole, BoneConstraint::Space::World, "pole", "pole_bone"};
}

void AimFinder::bind(BoneRule& rule)
{
    bind(rule.source.slot(), targetOf(rule.settings), rule.target);
    bind(rule.source.slot(), poleOf(rule.settings), rule.pole);
    m_namesChanged = true;
}

void AimFinder::bind(Slot source, const Wish& wish, Aim& aim)
{
    aim.model = nullptr;
    aim.named = wish.object.empty() ? nullptr : &m_index.named(wish.object.text());
    // Only a game knows what may yet be added.
    if (aim.named && !aim.named->everHadMembers() && m_index.mayAppear
        && !m_index.mayAppear(wish.object.text(), logic::Sought::Name)) {
        m_diagnostics.warning(
            {m_instance.locate(source, {"BoneConstraint", wish.objectField}),
             concat("there is no object called '", wish.object, "'", didYouMean(wish.object.text(), m_index.names()))});
    }
}

bool AimFinder::follow(const Rig& rig, BoneRule& rule)
{
    const auto& own = rule.source.read<Transform>();
    if (rule.settings.kind == BoneConstraint::Kind::Pose) {
        rule.target.ownNode = -1;
        return moveAim(rule.target, own.matrix(), !std::exchange(rule.target.isFound, true));
    }
    bool changes = std::exchange(rule.own, own) != own;
    if (!rule.settings.needsTarget())
        return changes;
    changes |= follow(rig, rule.source.slot(), targetOf(rule.settings), rule.target);
    changes |= follow(rig, rule.source.slot(), poleOf(rule.settings), rule.pole);
    return changes;
}

bool AimFinder::follow(const Rig& rig, Slot source, const Wish& wish, Aim& aim)
{
    const Object object = objectFor(rig, wish, aim);
    const bool isOther = std::exchange(aim.object, object) != object;
    const bool wasFound = aim.isFound;
    aim.isFound = object && (wish.bone.empty() || findBone(source, wish, aim));
    aim.ownNode = aim.isFound && object == rig.object && !wish.bone.empty() ? aim.node : -1;
    const bool jumps = isOther || aim.isFound != wasFound;
    if (!aim.isFound || aim.ownNode >= 0)
        return jumps;
    return moveAim(aim, matrixOf(rig, wish, aim), jumps) || jumps;
}

Object AimFinder::objectFor(const Rig& rig, const Wish& wish, const Aim& aim) const
{
    if (!aim.named)
        return wish.bone.empty() ? Object() : rig.object;
    if (wish.chosen && wish.chosen.name() == wish.object.text())
        return wish.chosen;
    return m_namesChanged ? aim.named->nearestTo(rig.object) : aim.object;
}

bool AimFinder::findBone(Slot source, const Wish& wish, Aim& aim)
{
    const AssetCache::Asset<Model>* asset = m_models.find(aim.object.slot());
    const auto warn = [&](const std::string& message) {
        m_diagnostics.warning({m_instance.locate(source, {"BoneConstraint", wish.boneField}), message});
    };
    if (!asset && m_namesChanged)
        warn(concat("'", aim.object.label(), "' has no Mesh.model, and so no bone"));
    if (!asset || !asset->data)
        return false;
    if (aim.model != asset->data) {
        aim.model = asset->data;
        const Result<int> node = findNode(*aim.model, wish.bone);
        if (!node)
            warn(node.error().message);
        aim.node = node ? *node : -1;
    }
    return aim.node >= 0;
}

glm::mat4 AimFinder::matrixOf(const Rig& rig, const Wish& wish, const Aim& aim)
{
    using Space = BoneConstraint::Space;
    const Slot slot = aim.object.slot();
    const auto inModel = [&] { return glm::inverse(rig.toWorld) * m_instance.world().worldMatrix(slot); };
    if (wish.bone.empty())
        return wish.space == Space::Local ? aim.object.read<Transform>().matrix() : inModel();
    if (std::exchange(m_posed, slot) != slot)
        m_pose = &m_poser.pose(slot, *aim.model);
    if (wish.space == Space::Local)
        return fromRest(aim.model->nodes[aim.node].transform, m_pose->local(aim.node)).matrix();
    return wish.space == Space::World ? inModel() * m_pose->matrix(aim.node) : m_pose->matrix(aim.node);
}

} // namespace kiln::animation
