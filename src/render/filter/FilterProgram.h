#pragma once

#include "render/batch/CustomUniforms.h"
#include "render/store/ProgramStore.h"

namespace kiln {

/// What one run of a filter reads, besides its own uniforms. A texture that it has no use for may be 0.
struct FilterFrame {
    GLuint picture = 0;
    GLuint depth = 0;
    GLuint luminance = 0;
    GLuint previous = 0;
    GLuint sampler = 0; ///< For all four.
    glm::vec2 size{0.0f};
    glm::vec3 clip{0.0f}; ///< As kiln_clip.
    float time = 0.0f;
    float deltaTime = 0.0f;
    float strength = 1.0f;
};

/// The last program that a filter's file gave.
class FilterProgram {
public:
    explicit FilterProgram(Stores& stores) : m_stores(&stores) {}

    /// Links it, unless it is the same as last time. After a fault, which is reported, the program stays as it was.
    void follow(const std::shared_ptr<const CustomShader>& shader);

    /// Null if the file has never linked. The functions below need one.
    const Program* program() const { return m_linked.program.get(); }

    bool readsDepth() const { return m_readsDepth; }
    bool readsLuminance() const { return m_readsLuminance; }
    bool readsPrevious() const { return m_readsPrevious; }
    bool readsTime() const { return m_readsTime; }
    bool mayDiscard() const { return m_mayDiscard; }

    CustomUniforms uniformsFor(const MaterialData& material) const
    {
        return {*m_stores, m_linked, *material.shader, material};
    }
    /// Makes it the program in use, with all its inputs.
    void use(const FilterFrame& frame, const CustomUniforms& uniforms) const;

private:
    Stores* m_stores;
    std::shared_ptr<const CustomShader> m_tried;
    SurfaceProgram m_linked;
    bool m_readsDepth = false;
    bool m_readsLuminance = false;
    bool m_readsPrevious = false;
    bool m_readsTime = false;
    bool m_mayDiscard = false;
};

} // namespace kiln
