#include "app/tools/QtCompilers.h"

#include "core/base/Diagnostics.h"
#include "gui/player/hud/Forms.h"
#include "render/Renderer.h"

#include <QQmlComponent>

namespace kiln {

QtCompilers::QtCompilers(Diagnostics& diagnostics) : m_diagnostics(&diagnostics) {}

QtCompilers::~QtCompilers() = default;

Compilers QtCompilers::compilers()
{
    return {.shaders = std::bind_front(&QtCompilers::compileShaders, this),
            .qml = std::bind_front(&QtCompilers::compileQml, this)};
}

void QtCompilers::compileShaders(const DrawList& list)
{
    if (!m_renderer) {
        Result<std::unique_ptr<Renderer>> made = startQt() ? Renderer::create(*m_diagnostics) : startQt().error();
        if (!made)
            return m_diagnostics->warning({{}, "shaders cannot be checked: " + made.error().message});
        m_renderer = std::move(*made);
    }
    m_renderer->prepare(list);
}

void QtCompilers::compileQml(const ProjectFiles& files, const std::string& path, const Location& user)
{
    if (const Result<> form = isFormFile(path) ? checkForm(files, path) : Result<>(); !form)
        m_diagnostics->error(form.error().location.line > 0 ? form.error() : Error{user, form.error().text()});
    if (isFormFile(path))
        return;
    static_cast<void>(startQt()); // Compiling QML needs Qt, but no context.
    (m_qml ? *m_qml : m_qml.emplace(files, *m_diagnostics, QmlLoader::Plugins::Refuse)).compile(path, user);
}

} // namespace kiln
