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

Poser::Poser(World& world) : m_animations(world.column<Animation>()), m_animators(world.service<Animators>()) {}

const Pose& Poser::pose(Slot slot, const Model& model, float blend)
{
    poseBase(slot, model, blend);
    if (const Layers* layers = m_animators.layersOf(slot)) {
        for (const auto& [layer, stack] : layers->all())
            poseLayer(stack, model, blend);
    }
    m_pose.updateMatrices(model);
    return m_pose;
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
