#pragma once

#include "gui/player/HeadlessGl.h"
#include "gui/player/hud/QmlLoader.h"
#include "tools/Check.h"

namespace kiln {

class Renderer;

/// The checks of shaders and QML. Starting OpenGL takes longer than checking a small project, so it waits until
/// something needs it.
class QtCompilers {
public:
    explicit QtCompilers(Diagnostics& diagnostics);
    ~QtCompilers();

    /// They refer to this.
    Compilers compilers();
    /// Fails if there is no OpenGL. Qt itself is started either way.
    const Result<>& startQt() { return (m_gl ? *m_gl : m_gl.emplace()).status(); }

private:
    void compileShaders(const DrawList& list);
    void compileQml(const ProjectFiles& files, const std::string& path, const Location& user);

    Diagnostics* m_diagnostics;
    std::optional<HeadlessGl> m_gl;
    std::unique_ptr<Renderer> m_renderer;
    std::optional<QmlLoader> m_qml;
};

} // namespace kiln
