#include "app/cli/Commands.h"
#include "app/cli/Terminal.h"
#include "app/tools/Run.h"
#include "core/base/Diagnostics.h"
#include "gui/player/HeadlessGl.h"
#include "import/ImportProcess.h"
#include "render/ProgramSurvey.h"
#include "render/Renderer.h"
#include "render/shader/ShaderManager.h"
#include "tools/Check.h"
#include "tools/ProgramReport.h"

#include <cstdio>

namespace kiln {

int run(const ShadersCommand& command)
{
    Diagnostics diagnostics(Diagnostics::print);
    const HeadlessGl gl;
    const Result<std::unique_ptr<Renderer>> made = gl.status() ? Renderer::create(diagnostics) : gl.status().error();
    if (!made)
        return fail(made.error());
    Renderer& renderer = **made;

    ProgramReport report;
    const auto prepare = [&](const std::string& scene, const DrawList& list) {
        renderer.prepare(list);
        auto owners = ProgramSurvey::ownersIn(renderer, list);
        for (ShaderManager::Listing& each : renderer.shaders().list()) {
            each.info.users = scene.empty() ? 0 : static_cast<int>(owners[each.program.get()].size());
            report.add(each.info, [&each] { return each.texts(); });
        }
    };
    const auto skip = [](const auto&...) {};
    ImportProcess importer;
    checkFiles(command.path, importer, {.shaders = skip, .qml = skip, .everyList = prepare}, diagnostics);

    if (const Result<> dumped = command.dumpFolder.empty() ? Result<>() : report.dump(command.dumpFolder); !dumped)
        return fail(dumped.error());
    const bool printed = std::fputs((command.json ? report.json() : report.table()).c_str(), stdout) >= 0;
    return printed && !diagnostics.hasErrors() ? 0 : exitBadInput;
}

} // namespace kiln
