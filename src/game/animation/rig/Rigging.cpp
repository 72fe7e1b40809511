#include "game/animation/rig/Rigging.h"

namespace kiln::animation {

glm::mat4 Aim::at(float blend) const
{
    if (blend >= 1.0f || before == now)
        return now;
    return Transform::mix(Transform::fromMatrix(before), Transform::fromMatrix(now), blend).matrix();
}

const Transform& Rig::restOf(int node) const
{
    for (const BoneRule& rule : rules) {
        if (rule.node == node && rule.settings.kind == BoneConstraint::Kind::Rest && rule.settings.enabled)
            return rule.own;
    }
    return model->nodes[node].transform;
}

const std::vector<int>& PoseFollower::sourcesFor(const Model& model) const
{
    if (std::exchange(mapped, &model) == &model && sources.size() == model.nodes.size())
        return sources;
    // The roots are the importer's own, and turn each file's axes into Kiln's.
    std::unordered_map<std::string_view, int> byName;
    for (int node = 1; node < std::ssize(leaderModel->nodes); ++node)
        byName.emplace(leaderModel->nodes[node].name, node);
    sources.assign(model.nodes.size(), -1);
    for (std::size_t node = 1; node < sources.size(); ++node) {
        if (const auto found = byName.find(model.nodes[node].name); found != byName.end() && !found->first.empty())
            sources[node] = found->second;
    }
    return sources;
}

Rig& Rigging::rigFor(Object object)
{
    Rig& rig = rigs.ensure(object.slot());
    if (rig.object != object)
        rig = {object};
    return rig;
}

Transform fromRest(const Transform& rest, const Transform& local)
{
    const glm::quat back = glm::inverse(rest.rotation);
    const glm::vec3 size = glm::mix(rest.scale, glm::vec3(1.0f), glm::equal(rest.scale, glm::vec3(0.0f)));
    return {back * (local.position - rest.position) / size, back * local.rotation, local.scale / size};
}

} // namespace kiln::animation
