#pragma once

#include <glm/glm.hpp>
#include <glm/gtc/constants.hpp>

#include <cstdint>

namespace kiln::bake {

/// Numbers from 0 up to 1 for the paths of one texel or probe. They depend on its seed alone, so a bake is the same
/// on any number of cores. The first few pairs of each path are spread evenly over all its paths.
class Sampler {
public:
    explicit Sampler(std::uint64_t seed) : m_state(seed * 0x9e3779b97f4a7c15U)
    {
        for (glm::uvec2& point : m_points)
            point = {nextBits(), nextBits()};
    }

    void beginPath()
    {
        // Irrational steps, as 32-bit fractions: those of the plastic number, and roots of primes.
        constexpr glm::uvec2 steps[] = {{0xc13fa9a9, 0x91e10da6},
                                        {0x6a09e667, 0xbb67ae85},
                                        {0x3c6ef372, 0xa54ff53a},
                                        {0x510e527f, 0x9b05688c},
                                        {0x1f83d9ab, 0x5be0cd19}};
        for (std::size_t index = 0; index < std::size(m_points); ++index)
            m_points[index] += steps[index];
        m_next = 0;
    }

    glm::vec2 pair()
    {
        const glm::uvec2 bits = m_next < std::size(m_points) ? m_points[m_next++] : glm::uvec2{nextBits(), nextBits()};
        return glm::vec2(bits >> 8U) * 0x1p-24f;
    }

    /// Never one of those that are spread evenly.
    float random() { return static_cast<float>(nextBits() >> 8U) * 0x1p-24f; }

private:
    /// SplitMix64.
    std::uint32_t nextBits()
    {
        std::uint64_t bits = m_state += 0x9e3779b97f4a7c15U;
        bits = (bits ^ bits >> 30U) * 0xbf58476d1ce4e5b9U;
        return (bits ^ bits >> 27U) * 0x94d049bb133111ebU >> 32U;
    }

    std::uint64_t m_state;
    glm::uvec2 m_points[5]{};
    std::size_t m_next = 0;
};

/// A point of the disc of radius 1 across `axis`, which is 1 long.
inline glm::vec3 pointOnDisc(glm::vec3 axis, glm::vec2 chance)
{
    const glm::vec3 right =
        glm::normalize(std::abs(axis.z) < 0.9f ? glm::vec3(-axis.y, axis.x, 0.0f) : glm::vec3(axis.z, 0.0f, -axis.x));
    const float angle = glm::two_pi<float>() * chance.y;
    return (right * std::cos(angle) + glm::cross(axis, right) * std::sin(angle)) * std::sqrt(chance.x);
}

/// As likely as its cosine to `normal`.
inline glm::vec3 matteDirection(glm::vec3 normal, glm::vec2 chance)
{
    return pointOnDisc(normal, chance) + normal * std::sqrt(1.0f - chance.x);
}

inline glm::vec3 anyDirection(glm::vec2 chance)
{
    const float height = 2.0f * chance.x - 1.0f;
    return pointOnDisc({0, 0, 1}, {1.0f - height * height, chance.y}) + glm::vec3(0.0f, 0.0f, height);
}

} // namespace kiln::bake
