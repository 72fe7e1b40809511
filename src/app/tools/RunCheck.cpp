#include "app/cli/Commands.h"
#include "app/tools/Run.h"
#include "core/base/Diagnostics.h"
#include "gui/player/HeadlessGl.h"
#include "gui/player/hud/Forms.h"
#include "gui/player/hud/QmlLoader.h"
#include "import/ImportProcess.h"
#include "render/Renderer.h"
#include "tools/Check.h"

#include <QQmlComponent>

namespace kiln {

int run(const CheckCommand& command)
{
    // What play would only warn of is a fault here.
    // A file that is read twice has its faults withdrawn and said anew, so it takes a second Diagnostics to say them
    // once.
    Diagnostics printed(Diagnostics::print);
    Diagnostics diagnostics([&printed](const Diagnostic& each) { printed.error({each.location, each.message}); });

    // Starting OpenGL takes longer than checking a small project, so it waits until something needs it.
    std::optional<HeadlessGl> gl;
    std::unique_ptr<Renderer> renderer;
    std::optional<QmlLoader> qml;
    const auto startQt = [&gl]() -> const Result<>& { return (gl ? *gl : gl.emplace()).status(); };

    const auto compileShaders = [&](const DrawList& list) {
        if (!renderer) {
            Result<std::unique_ptr<Renderer>> made = startQt() ? Renderer::create(diagnostics) : startQt().error();
            if (!made)
                return diagnostics.error({{}, "shaders cannot be checked: " + made.error().message});
            renderer = std::move(*made);
        }
        renderer->prepare(list);
    };
    const auto compileQml = [&](const ProjectFiles& files, const std::string& path, const Location& user) {
        if (const Result<> form = isFormFile(path) ? checkForm(files, path) : Result<>(); !form)
            diagnostics.error(form.error().location.line > 0 ? form.error() : Error{user, form.error().text()});
        if (isFormFile(path))
            return;
        static_cast<void>(startQt()); // Compiling QML needs Qt, but no context.
        (qml ? *qml : qml.emplace(files, diagnostics, QmlLoader::Plugins::Refuse)).compile(path, user);
    };
    ImportProcess importer;
    checkFiles(command.path, importer, {.shaders = compileShaders, .qml = compileQml, .runsPlugins = command.trusts},
               diagnostics);
    return printed.all().empty() ? 0 : exitBadInput;
}

} // namespace kiln
