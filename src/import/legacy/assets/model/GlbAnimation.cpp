#include "import/legacy/assets/model/GlbAnimation.h"

namespace kiln::legacy::assets {
namespace {

/// glTF has one interpolation for a whole channel, so a jump becomes a steep line.
std::vector<TracedKey> withoutHolds(const std::vector<TracedKey>& keys)
{
    std::vector<TracedKey> lines;
    for (const TracedKey& key : keys) {
        const double shortly = key.frame - 2 * Tracer::instant;
        if (!lines.empty() && lines.back().holds && lines.back().frame < shortly)
            lines.push_back({shortly, lines.back().value});
        lines.push_back(key);
    }
    return lines;
}

class AnimationWriter {
public:
    AnimationWriter(Glb& glb, const Conversion& conversion) : m_glb(&glb), m_rate(conversion.framesPerSecond) {}

    void add(std::span<const int> nodes, const char* path, const std::vector<double>& frames, std::vector<float> values,
             int width)
    {
        std::vector<float> times(frames.size());
        std::ranges::transform(frames, times.begin(),
                               [this](double frame) { return static_cast<float>(frame / m_rate); });
        for (const int node : nodes)
            m_channels.push_back({{"sampler", m_samplers.size()}, {"target", {{"node", node}, {"path", path}}}});
        const int input = m_glb->addFloats(std::move(times), 1, true);
        m_samplers.push_back({{"input", input}, {"output", m_glb->addFloats(std::move(values), width)}});
    }

    void add(int node, const char* path, const std::vector<TracedKey>& keys, int width)
    {
        std::vector<double> frames;
        std::vector<float> values;
        for (const TracedKey& key : withoutHolds(keys)) {
            frames.push_back(key.frame);
            values.insert(values.end(), &key.value.x, &key.value.x + width);
        }
        if (!keys.empty())
            add(std::array{node}, path, frames, std::move(values), width);
    }

    /// Unless it has no channels.
    void finish(const std::string& name, std::set<std::string>& names)
    {
        if (m_channels.empty())
            return;
        m_glb->add("animations", {{"name", name}, {"channels", m_channels}, {"samplers", m_samplers}});
        names.insert(name);
    }

private:
    Glb* m_glb;
    double m_rate;
    Glb::Json m_channels;
    Glb::Json m_samplers;
};

void addShapeClip(AnimationWriter& writer, const Action& action, std::span<const ShapeKey> keys,
                  std::span<const int> nodes, Tracer& tracer)
{
    std::vector<Signal> signals;
    std::set<double> frames;
    for (const ShapeKey& key : keys) {
        const Channels* channels = action.find({Subject::Owner::ShapeKey, key.name, "value"});
        signals.push_back({{channels}, 2e-3f, [channels, &key](double frame, glm::vec4) {
                               const glm::vec4 own(key.value, 0, 0, 0);
                               return channels ? glm::vec4(std::clamp(channels->at(frame, own).x, key.least, key.most),
                                                           0, 0, 0)
                                               : own;
                           }});
        for (const TracedKey& traced : withoutHolds(tracer.trace(signals.back())))
            frames.insert(traced.frame);
    }
    if (frames.empty() || !tracer.spend(frames.size() * keys.size()))
        return;
    std::vector<float> values;
    values.reserve(frames.size() * keys.size());
    for (const double frame : frames) {
        for (const Signal& signal : signals)
            values.push_back(signal.valueAt(frame, {}).x);
    }
    writer.add(nodes, "weights", {frames.begin(), frames.end()}, std::move(values), 1);
}

} // namespace

int addBones(Glb& glb, const Skeleton& skeleton, int top)
{
    const std::vector<Transform> pose = skeleton.savedPose();
    const int first = top + 1;
    for (std::size_t index = 0; index < pose.size(); ++index) {
        const Skeleton::Bone& bone = skeleton.bones()[index];
        glb.addNode(bone.name, pose[index], bone.parent < 0 ? top : first + bone.parent);
    }
    return first;
}

std::set<std::string> addBoneClips(Glb& glb, const Skeleton& skeleton, int firstBone, Workshop& workshop)
{
    std::set<std::string> names;
    for (const Action* action : workshop.actions().all()) {
        Tracer tracer(*action, workshop.sampling, workshop.conversion.report);
        AnimationWriter writer(glb, workshop.conversion);
        for (const auto& [bone, keys] : skeleton.keysOf(*action, tracer)) {
            writer.add(firstBone + bone, "translation", keys.position, 3);
            writer.add(firstBone + bone, "rotation", keys.rotation, 4);
            writer.add(firstBone + bone, "scale", keys.scale, 3);
        }
        writer.finish(action->name, names);
    }
    return names;
}

std::set<std::string> addShapeClips(Glb& glb, std::span<const ShapeKey> keys, std::span<const int> nodes,
                                    Workshop& workshop)
{
    std::set<std::string> names;
    if (keys.empty())
        return names;
    for (const Action* action : workshop.actions().all()) {
        Tracer tracer(*action, workshop.sampling, workshop.conversion.report);
        AnimationWriter writer(glb, workshop.conversion);
        if (tracer.spend(keys.size()))
            addShapeClip(writer, *action, keys, nodes, tracer);
        writer.finish(action->name, names);
    }
    return names;
}

} // namespace kiln::legacy::assets
