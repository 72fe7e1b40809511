// The commands that work on files, and neither play nor open the editor.

#include "app/cli/Commands.h"
#include "app/cli/Terminal.h"
#include "app/modules/Modules.h"
#include "app/tools/Run.h"
#include "core/base/Diagnostics.h"
#include "core/base/Overloaded.h"
#include "tools/Format.h"
#include "tools/GraphShader.h"
#include "tools/NewProject.h"
#include "tools/Reference.h"
#include "tools/scripting/CreateModules.h"
#include "tools/scripting/RunScript.h"

#include <cstdio>

int main(int argc, char** argv)
{
    using namespace kiln;

    failWhenOutOfMemory();
    installModules();
    const Command command = parseCommandLine(argc, argv);
    const Overloaded runner{
        [](const NewCommand& make) {
            const Result<> made = createProject(make.folder, make.templateName);
            return made ? 0 : fail(made.error());
        },
        [](const GraphCommand& graph) {
            Diagnostics diagnostics(Diagnostics::print);
            const std::optional<std::string> shader = shaderOfGraph(graph.path, diagnostics);
            return shader && std::fputs(shader->c_str(), stdout) >= 0 ? 0 : exitBadInput;
        },
        [](const FormatCommand& format) {
            Diagnostics diagnostics(Diagnostics::print);
            formatFiles(format.path, diagnostics);
            return diagnostics.hasErrors() ? exitBadInput : 0;
        },
        [](const ModulesCommand& modules) {
            Diagnostics diagnostics(Diagnostics::print);
            for (const std::string& file : createModules(modules.path, diagnostics))
                std::puts(file.c_str());
            return diagnostics.hasErrors() ? exitBadInput : 0;
        },
        [](const ScriptCommand& script) {
            Diagnostics diagnostics(Diagnostics::print);
            script.servesConsole ? serveConsole(script.script)
                                 : runScript(script.script, script.path, script.trusts, diagnostics);
            return diagnostics.hasErrors() ? exitBadInput : 0;
        },
        [](const ReferenceCommand& reference) {
            const Result<std::string> text =
                reference.path.empty() ? referenceMarkdown() : referenceMarkdown(reference.path, reference.trusts);
            return !text ? fail(text.error()) : std::fputs(text->c_str(), stdout) < 0 ? exitBadInput : 0;
        },
        [&command](const auto& other) {
            if constexpr (requires { run(other); })
                return run(other);
            else
                return refuseCommand(command);
        },
    };
    return std::visit(runner, command);
}
