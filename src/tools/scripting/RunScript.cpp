#include "tools/scripting/RunScript.h"

#include "core/base/Diagnostics.h"
#include "core/files/FileIo.h"
#include "core/formats/InlineCodec.h"
#include "core/project/Project.h"
#include "core/project/ProjectTypes.h"
#include "core/system/System.h"
#include "script/editing/EditCall.h"
#include "script/languages/Languages.h"
#include "tools/scripting/ProjectDesk.h"

#include <nlohmann/json.hpp>

#include <random>

namespace kiln {
namespace {

namespace fs = std::filesystem;

/// Python, with the variables and the objects that it keeps from one run to the next.
class Interpreter {
public:
    Interpreter(const ProjectFiles& files, Diagnostics& diagnostics)
        : m_python(script::startLanguage(script::LanguageKind::Python,
                                         script::hostFor(files, diagnostics, std::random_device()())))
    {}

    /// With no `file`, the value of the last line is shown.
    Result<> run(script::Desk& desk, const std::string& source, const std::string& file)
    {
        if (!m_python)
            return m_python.error();
        m_call.turnTo(desk);
        (*m_python)->reloadChanged();
        (*m_python)->script(source, file)(&m_call);
        const std::optional<Error> fault = m_call.takeFault();
        return fault ? *fault : Result<>();
    }

private:
    Result<std::unique_ptr<script::Language>> m_python;
    script::EditCall m_call;
};

Result<Project> projectFor(const fs::path& script, const fs::path& target, Diagnostics& diagnostics)
{
    if (!target.empty())
        return Project::open(target, diagnostics);
    for (const fs::path& near : {fs::path("."), script}) {
        std::error_code ignored;
        if (const Result<ProjectFiles> files = Project::filesAround(near);
            files && fs::exists(files->root() / Project::fileName, ignored))
            return Project::open(*files, {}, diagnostics);
    }
    return Error{{script.string()},
                 "neither it nor the current folder is in a project; name a project or a scene after it"};
}

Result<> runAndSave(const fs::path& script, const fs::path& target, bool isTrusted, Diagnostics& diagnostics)
{
    const Result<std::string> source = readText(script);
    const Result<Project> project = source ? projectFor(script, target, diagnostics) : source.error();
    if (!project)
        return project.error();
    project->files.setTrusted(isTrusted);
    // A script may be just what mends a scene's faults.
    Diagnostics ofScenes(
        [&diagnostics](const Diagnostic& each) { diagnostics.warning({each.location, each.message}); });
    ProjectDesk desk(project->files, ofScenes, [](const std::string& line) { std::puts(line.c_str()); });
    if (Result<> opened = desk.open(project->target); !opened)
        return opened;
    const Result<> ran =
        Interpreter(project->files, diagnostics).run(desk, *source, fs::absolute(script).lexically_normal().string());
    return ran ? desk.save() : ran;
}

std::string lineFrom(std::FILE* stream)
{
    std::string line;
    for (int each = 0; (each = std::fgetc(stream)) != EOF && each != '\n';)
        line += static_cast<char>(each);
    return line;
}

} // namespace

void runScript(const fs::path& script, const fs::path& target, bool isTrusted, Diagnostics& diagnostics)
{
    if (const Result<> done = runAndSave(script, target, isTrusted, diagnostics); !done)
        diagnostics.error(done.error());
}

void serveConsole(const fs::path& root)
{
    using Json = nlohmann::json;
    // Nothing that Python reads or prints may get into the line to the editor.
    const os::StandardStreams editor = os::takeStandardStreams();
    const auto answer = [&editor](const Json& json) {
        std::fputs((json.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n').c_str(), editor.output.get());
        std::fflush(editor.output.get());
    };
    const auto say = [&answer](const std::string& line) { answer({{"say", line}}); };

    const ProjectFiles project(root);
    Diagnostics diagnostics([&say](const Diagnostic& each) { say(each.text()); });
    project.types();
    Interpreter interpreter(project, diagnostics);
    for (std::string line; !(line = lineFrom(editor.input.get())).empty();) {
        const Json request = Json::parse(line);
        ProjectFiles files = project;
        files.types().lookForChanges(files);
        files.types().takeChanges();
        for (const auto& each : request.at("files").items())
            files.overlay(each.key(), each.value().get<std::string>());
        Diagnostics knownToEditor;
        ProjectDesk desk(files, knownToEditor, say);
        Result<> done = desk.open(request.at("scene").get<std::string>());
        const auto selected = request.at("selection").get<StringList>();
        desk.select({selected.begin(), selected.end()});
        if (done)
            done = interpreter.run(desk, request.at("code").get<std::string>(), {});
        if (!done) {
            answer({{"fault", done.error().text()}});
            continue;
        }
        Json result{{"edits", Json::array()}, {"selection", Json::array()}};
        for (const Edit& edit : desk.edits())
            result["edits"].push_back(encode(edit));
        for (const ObjectId id : desk.selection())
            result["selection"].push_back(id.text());
        answer(result);
    }
}

} // namespace kiln
