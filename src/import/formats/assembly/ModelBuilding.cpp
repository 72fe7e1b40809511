#include "import/formats/assembly/ModelBuilding.h"

#include "core/base/Text.h"
#include "import/formats/TextScan.h"

#include <algorithm>
#include <array>

namespace kiln {
namespace {

constexpr std::array<std::pair<int, int>, 3> axisPairs{{{0, 1}, {0, 2}, {1, 2}}};

bool hasShear(const glm::mat3& matrix)
{
    constexpr float tolerance = 1e-4f;
    return std::ranges::any_of(axisPairs, [&matrix](std::pair<int, int> axes) {
        const glm::vec3 a = matrix[axes.first];
        const glm::vec3 b = matrix[axes.second];
        return std::abs(glm::dot(a, b)) > tolerance * glm::length(a) * glm::length(b);
    });
}

/// The rotation R for which matrix * R has no shear, by one-sided Jacobi iteration.
glm::mat3 unshearingRotation(const glm::dmat3& matrix)
{
    constexpr int sweeps = 8;
    glm::dmat3 rotation(1.0);
    for (int sweep = 0; sweep < sweeps; ++sweep) {
        for (const auto& [i, j] : axisPairs) {
            const glm::dvec3 a = matrix * rotation[i];
            const glm::dvec3 b = matrix * rotation[j];
            const double angle = 0.5 * std::atan2(2.0 * glm::dot(a, b), glm::dot(a, a) - glm::dot(b, b));
            const glm::dvec3 first = rotation[i];
            rotation[i] = std::cos(angle) * first + std::sin(angle) * rotation[j];
            rotation[j] = std::cos(angle) * rotation[j] - std::sin(angle) * first;
        }
    }
    return rotation;
}

void normaliseRotations(AnimationChannel& channel)
{
    // A spline's tangents are not rotations, and its result is normalised when it is sampled.
    if (channel.target != AnimationChannel::Target::Rotation
        || channel.interpolation == AnimationChannel::Interpolation::CubicSpline)
        return;
    for (std::size_t i = 0; i + 4 <= channel.values.size(); i += 4) {
        float* key = &channel.values[i];
        const glm::quat unit = glm::normalize(glm::quat(key[3], key[0], key[1], key[2]));
        std::ranges::copy(std::array{unit.x, unit.y, unit.z, unit.w}, key);
    }
}

} // namespace

Model startModel(const std::filesystem::path& file, const glm::mat4& toKiln)
{
    Model model;
    addNode(model, file.stem().string(), -1, Transform::fromMatrix(toKiln));
    return model;
}

int addNode(Model& model, std::string_view name, int parent, const Transform& transform)
{
    ModelNode& node = model.nodes.emplace_back(ModelNode{printable(name), parent, transform});
    node.transform.rotation = glm::normalize(transform.rotation); // Zero becomes the identity.
    return static_cast<int>(model.nodes.size()) - 1;
}

int addNode(Model& model, std::string_view name, int parent, const glm::mat4& matrix)
{
    if (!hasShear(glm::mat3(matrix)))
        return addNode(model, name, parent, Transform::fromMatrix(matrix));
    const glm::mat3 rotation = unshearingRotation(glm::mat3(matrix));
    const int outer =
        addNode(model, concat(name, " shear"), parent, Transform::fromMatrix(matrix * glm::mat4(rotation)));
    return addNode(model, name, outer, Transform{.rotation = glm::quat_cast(glm::transpose(rotation))});
}

void addClip(Model& model, std::string_view name, std::vector<AnimationChannel> channels)
{
    std::string base = printable(name);
    if (base.empty())
        base = concat("Animation ", model.clips.size());
    AnimationClip clip{base, 0.0f, std::move(channels)};
    for (int copy = 2; std::ranges::count(model.clips, clip.name, &AnimationClip::name) > 0; ++copy)
        clip.name = concat(base, ' ', copy);

    for (AnimationChannel& channel : clip.channels) {
        normaliseRotations(channel);
        if (!channel.times.empty())
            clip.duration = std::max(clip.duration, channel.times.back());
    }
    model.clips.push_back(std::move(clip));
}

} // namespace kiln
