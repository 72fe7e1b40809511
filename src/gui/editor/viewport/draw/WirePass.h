#pragma once

#include "render/shader/Program.h"

#include <glm/glm.hpp>

#include <map>
#include <memory>

namespace kiln {

struct DrawItem;
struct DrawList;
struct MeshData;
struct RenderTarget;
struct View;

/// Draws the edges of a DrawList's triangles in place of the scene, and the list's own lines.
/// Its context must be current for every call, and when it is destroyed.
class WirePass {
public:
    /// Linear.
    static constexpr glm::vec3 background{0.012f, 0.013f, 0.017f};

    static Result<std::unique_ptr<WirePass>> create();
    explicit WirePass(Gl& gl);

    /// Clears the target, and leaves it bound.
    void draw(const DrawList& list, const View& view, const RenderTarget& target);

private:
    struct Buffers {
        GlBuffer positions;
        GlBuffer indices;
    };

    void drawItem(const DrawItem& item, const glm::mat4& view);
    void drawLines(const DrawList& list, const glm::mat4& view);

    Gl* m_gl;
    Program m_program;
    GLint m_viewLocation;
    GlVertexArray m_layout;
    GlBuffer m_stream; ///< For what differs in each picture.
    std::map<std::weak_ptr<const MeshData>, Buffers, std::owner_less<>> m_meshes;
};

} // namespace kiln
