#include "game/animation/Attachments.h"

#include "core/base/Diagnostics.h"
#include "core/bones/BoneScale.h"
#include "core/components/Attachment.h"
#include "core/components/Mesh.h"
#include "core/scene/SceneInstance.h"
#include "game/animation/Animators.h"

#include <algorithm>

namespace kiln::animation {
namespace {

const FieldKey boneKey{"Attachment", "bone"};

} // namespace

Attachments::Attachments(SceneInstance& instance, AssetCache& assets, Diagnostics& diagnostics,
                         ModelFinder::Loading loading)
    : m_instance(instance)
    , m_assets(assets)
    , m_diagnostics(diagnostics)
    , m_models(instance, assets, loading)
    , m_animators(instance.world().service<Animators>())
    , m_poser(instance.world())
{}

void Attachments::update()
{
    const Column<Attachment>& attachments = m_instance.world().column<Attachment>();
    attachments.changes().drain(m_attachmentReader, [&](Slot slot) {
        if (const Attachment* attachment = attachments.find(slot); attachment && !attachment->bone.empty())
            m_seats[slot] = {};
        else
            m_seats.erase(slot);
    });
    if (m_seats.empty())
        return;

    findStale();
    const Model* model = nullptr;
    const Pose* pose = nullptr;
    for (std::size_t i = 0; i < m_stale.size(); ++i) {
        const auto [parent, child] = m_stale[i];
        if (!model || parent != m_stale[i - 1].first) {
            model = modelOf(child, parent);
            pose = model ? &m_poser.pose(parent, *model) : nullptr;
        }
        if (model)
            seat(child, *model, *pose);
        else
            m_seats[child].isFound = false;
    }
}

void Attachments::findStale()
{
    const World& world = m_instance.world();
    m_changed.clear();
    const auto note = [this](Slot slot) { m_changed.push_back(slot); };
    world.structureChanges().drain(m_structureReader, note);
    world.column<BoneScale>().changes().drain(m_scaleReader, note);
    world.column<Mesh>().changes().drain(m_meshReader, note);
    world.column<Animation>().changes().drain(m_animationReader, note);
    m_animators.changes().drain(m_animatorReader, note);
    std::ranges::sort(m_changed);
    const bool assetsChanged = std::exchange(m_assetsRevision, m_assets.revision()) != m_assets.revision();

    m_stale.clear();
    for (auto& [child, seat] : m_seats) {
        if (assetsChanged)
            seat.model = nullptr;
        const Slot parent = world.parentOf(child);
        if (std::exchange(seat.isStale, false) || assetsChanged || std::ranges::binary_search(m_changed, parent)
            || std::ranges::binary_search(m_changed, child))
            m_stale.emplace_back(parent, child);
    }
    std::ranges::sort(m_stale);
}

const Model* Attachments::modelOf(Slot child, Slot parent)
{
    const AssetCache::Asset<Model>* asset = m_models.find(parent);
    if (!asset)
        m_diagnostics.warning({m_instance.locate(child, boneKey), "Attachment.bone needs a parent with a Mesh.model"});
    return asset ? asset->data.get() : nullptr;
}

void Attachments::seat(Slot child, const Model& model, const Pose& pose)
{
    Seat& seat = m_seats[child];
    const Attachment& attachment = m_instance.world().column<Attachment>().read(child);
    if (std::exchange(seat.model, &model) != &model) {
        const Result<int> node = findNode(model, attachment.bone);
        if (!node)
            m_diagnostics.warning({m_instance.locate(child, boneKey), node.error().message});
        seat.node = node ? *node : -1;
    }
    seat.isFound = seat.node >= 0;
    if (!seat.isFound)
        return;

    // The root node turns the file's axes into Kiln's. The child is in Kiln's axes already, so that turn is undone.
    const Transform bone = Transform::fromMatrix(pose.matrix(seat.node));
    const glm::quat turn = bone.rotation * glm::inverse(model.nodes.front().transform.rotation);
    Transform offset;
    offset.setEuler(attachment.rotation);
    seat.position = bone.position + turn * attachment.position;
    seat.rotation = glm::normalize(turn * offset.rotation);
    seat.growth.reset();
    if (!m_instance.world().column<BoneScale>().has(child))
        return;
    const glm::mat3 scaled(pose.matrix(seat.node) * glm::inverse(model.nodes.front().transform.matrix()));
    const glm::mat3 axes = scaled * glm::mat3_cast(offset.rotation);
    seat.position = bone.position + scaled * attachment.position;
    seat.growth = glm::vec3(glm::length(axes[0]), glm::length(axes[1]), glm::length(axes[2]));
}

} // namespace kiln::animation
