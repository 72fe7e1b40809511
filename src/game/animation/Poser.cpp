#include "game/animation/Poser.h"

#include "game/animation/Animators.h"

namespace kiln::animation {
namespace {

void poseFromRest(const Model& model, Animation animation, double earlier, float blend, Pose& pose)
{
    pose.reset(model);
    if (const AnimationClip* clip = clipNamed(model, animation.clip.text())) {
        animation.time = std::lerp(earlier, animation.time, static_cast<double>(blend));
        pose.apply(model, *clip, static_cast<float>(playheadOf(animation, clip->duration).time()));
    }
}

} // namespace

Poser::Poser(World& world)
    : m_animations(world.column<Animation>())
    , m_animators(world.service<Animators>())
    , m_world(world)
    , m_rigging(world.service<Rigging>())
{}

const Pose& Poser::pose(Slot slot, const Model& model, float blend)
{
    unconstrained(slot, model, blend);
    if (const Rig* rig = rigOf(slot, model)) {
        m_shortfalls.resize(rig->rules.size());
        for (std::size_t index = 0; index < rig->rules.size(); ++index)
            m_shortfalls[index] = constrain(*rig, rig->rules[index], blend, m_pose);
    }
    return m_pose;
}

const Pose& Poser::unconstrained(Slot slot, const Model& model, float blend)
{
    poseBase(slot, model, blend);
    if (const Layers* layers = m_animators.layersOf(slot)) {
        for (const auto& [layer, stack] : layers->all())
            poseLayer(stack, model, blend);
    }
    if (const PoseFollower* follower = m_rigging.followers.find(slot))
        follow(*follower, model, blend);
    if (const Rig* rig = rigOf(slot, model))
        hold(*rig);
    m_pose.updateMatrices(model);
    return m_pose;
}

const Rig* Poser::rigOf(Slot slot, const Model& model) const
{
    const Rig* rig = m_rigging.rigs.find(slot);
    return rig && rig->object && rig->model.get() == &model ? rig : nullptr;
}

void Poser::follow(const PoseFollower& follower, const Model& model, float blend)
{
    constexpr int deepest = 16;
    if (!follower.leader || !follower.leaderModel || m_depth == deepest)
        return;
    if (!m_leader) {
        m_leader = std::make_unique<Poser>(m_world);
        m_leader->m_depth = m_depth + 1;
    }
    const std::tuple wanted(follower.leader.slot(), blend, m_rigging.revision);
    if (std::exchange(m_led, wanted) != wanted)
        m_leader->pose(follower.leader.slot(), *follower.leaderModel, blend);
    const std::vector<int>& sources = follower.sourcesFor(model);
    for (int node = 0; node < std::ssize(sources); ++node) {
        if (sources[node] >= 0)
            m_pose.local(node) = m_leader->m_pose.local(sources[node]);
    }
}

void Poser::hold(const Rig& rig)
{
    for (int node = 0; node < std::ssize(rig.held); ++node) {
        const auto& [position, rotation, scale] = rig.held[node];
        Transform& local = m_pose.local(node);
        local = {position.value_or(local.position), rotation.value_or(local.rotation), scale.value_or(local.scale)};
    }
}

void Poser::poseBase(Slot slot, const Model& model, float blend)
{
    const Animation* animation = m_animations.find(slot);
    if (!animation)
        return m_pose.reset(model);
    const BaseLayer* base = m_animators.baseOf(slot);
    const bool isKnown = base && base->object && base->seen.time == animation->time;
    const double earlier = isKnown ? base->earlier : animation->time;
    if (!isKnown || base->past.empty())
        return poseFromRest(model, *animation, earlier, blend, m_pose);

    const std::vector<BaseLayer::Past>& past = base->past;
    poseFromRest(model, past.front().animation, past.front().earlier, blend, m_pose);
    for (std::size_t next = 1; next <= past.size(); ++next) {
        if (next < past.size())
            poseFromRest(model, past[next].animation, past[next].earlier, blend, m_incoming);
        else
            poseFromRest(model, *animation, earlier, blend, m_incoming);
        m_pose.mix(m_incoming, past[next - 1].fadeOut.shareAt(blend));
    }
}

void Poser::poseLayer(const Layers::Stack& stack, const Model& model, float blend)
{
    if (stack.size() == 1 && stack.front()->fadeIn.isOver())
        return apply(*stack.front(), model, blend, m_pose);
    m_beneath = m_pose;
    for (const std::shared_ptr<Track>& track : stack) {
        m_incoming = m_beneath;
        apply(*track, model, blend, m_incoming);
        m_pose.mix(m_incoming, track->fadeIn.shareAt(blend));
    }
}

void Poser::apply(const Track& track, const Model& model, float blend, Pose& pose)
{
    const AnimationClip* clip = track.clip.empty() ? nullptr : clipNamed(model, track.clip.text());
    if (!clip)
        return;
    if (!track.mask.empty()) {
        m_mask.resize(model.nodes.size());
        for (std::size_t i = 0; i < m_mask.size(); ++i) {
            const ModelNode& node = model.nodes[i];
            m_mask[i] = (node.parent >= 0 && m_mask[node.parent]) || node.name == track.mask.text();
        }
    }
    pose.apply(model, *clip, static_cast<float>(track.timeAt(blend)),
               {track.weight, track.blend, track.mask.empty() ? nullptr : &m_mask});
}

} // namespace kiln::animation
