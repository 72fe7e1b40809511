#include "tools/export/game/GameCode.h"

#include "core/base/Text.h"
#include "core/files/FileIo.h"
#include "core/project/ExportNote.h"
#include "script/languages/Languages.h"
#include "script/languages/Toolchain.h"
#include "script/types/DeclaredTypes.h"
#include "script/types/Plugin.h"
#include "tools/export/ExportOptions.h"
#include "tools/export/Job.h"
#include "tools/export/PythonHelper.h"
#include "tools/export/game/GameFiles.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace kiln::shipping {
namespace {

using script::LanguageKind;

std::string folderOfSource(const std::string& path)
{
    return std::filesystem::path(path).parent_path().generic_string();
}

} // namespace

GameCode::GameCode(const Project& project, const std::set<script::FunctionName>& functions, GameFiles& files,
                   const Job& job)
    : m_project(&project)
    , m_job(&job)
{
    for (const script::FunctionName& function : functions) {
        const Result<std::string> file = function.findFile(project.files);
        if (file && files.isExcluded(*file))
            job.diagnostics.error(
                {{*file}, concat("logic runs ", function.text(), ", but export.exclude leaves it out")});
        else if (file && function.language != LanguageKind::Python)
            m_compiled.emplace(*file, function.language);
        else if (file)
            m_scripts.insert(*file);
    }
    for (const std::string& file : script::Plugin::findAll(project.files.root())) {
        if (!files.isExcluded(file))
            m_compiled.emplace(file, LanguageKind::Cpp);
    }
    for (const std::string& file : script::DeclaredTypes::findScripts(project.files)) {
        if (files.all().contains(file) && script::DeclaredTypes::mayDeclareTypes(project.files.root() / file))
            m_scripts.insert(file);
    }

    // Java and C# build all the files of a folder together.
    const auto isBuilt = [this](const std::string& path) {
        return std::ranges::any_of(m_compiled, [&path](const auto& each) {
            return each.first == path
                   || (each.second != LanguageKind::Cpp && path.ends_with(infoOf(each.second).source)
                       && folderOfSource(path) == folderOfSource(each.first));
        });
    };
    StringList unused;
    for (const auto& [path, file] : files.all()) {
        const bool isSource = path.ends_with(".cpp") || path.ends_with(".java") || path.ends_with(".cs");
        if (!file.isKept && (path.ends_with(".py") ? m_scripts.empty() : isSource && !isBuilt(path)))
            unused.push_back(path);
    }
    for (const std::string& path : unused)
        files.remove(path);
}

void GameCode::ship(os::Platform platform, Shipment& game, Shipment& top, Needs& needs) const
{
    for (const auto& [file, language] : m_compiled) {
        if (language == LanguageKind::Cpp && platform != os::platform) {
            m_job->diagnostics.error(
                {{file}, concat("C++ is built for this system alone, so export this game on ", nameOf(platform))});
            continue;
        }
        if (file.ends_with(infoOf(language).source))
            shipBuilt(file, language, game, top, needs);
        else
            needs.nativeFiles.push_back(m_project->files.root() / file);
        const std::filesystem::path description = script::Plugin(m_project->files.root(), file).descriptionFile();
        if (std::error_code ignored; std::filesystem::exists(description, ignored))
            game.copy(file + ExportNote::cookedEnding, description, Group::Game);
    }
    if (!m_scripts.empty()) {
        needs.parts.insert(RuntimePart::Python);
        findPythonImports(game, needs);
    }
}

void GameCode::shipBuilt(const std::string& file, LanguageKind language, Shipment& game, Shipment& top,
                         Needs& needs) const
{
    const script::BuiltModule built =
        buildModule(language, file, script::hostFor(m_project->files, m_job->diagnostics));
    if (built.folder.empty())
        return;
    const std::string name = built.folder.filename().string();
    top.copyFolder("lib/modules/" + name, built.folder, Group::Game,
                   [](const std::string& path) { return !path.starts_with('.'); });
    for (const std::filesystem::path& source : built.sources) {
        if (const std::string path = m_project->files.relative(source); path.ends_with(infoOf(language).source)) {
            game.remove(path);
            game.write(path, name + '\n', Group::Game);
        }
    }
    if (language == LanguageKind::Cpp) {
        needs.nativeFiles.push_back(script::cppLibraryIn(built.folder));
    } else if (language == LanguageKind::Java) {
        needs.parts.insert(RuntimePart::Java);
        needs.javaFolders.push_back(built.folder);
    } else {
        needs.parts.insert(RuntimePart::CSharp);
        needs.assemblies.push_back(built.folder / (name + ".dll"));
    }
}

void GameCode::findPythonImports(const Shipment& game, Needs& needs) const
{
    nlohmann::json files = nlohmann::json::object();
    for (const auto& [path, item] : game.items()) {
        if (path.ends_with(".py"))
            files[path] = item.source.string();
    }
    const Result<nlohmann::json> imports = askPythonHelper("imports", {{"files", files}, {"roots", m_scripts}}, *m_job);
    if (!imports)
        return m_job->diagnostics.error(imports.error());
    for (const nlohmann::json& each : *imports) {
        const auto name = each.at("name").get<std::string>();
        const Location place{each.at("file"), each.at("line")};
        if (each.at("kind") == "standard")
            needs.standardModules.emplace(name, place);
        else if (each.at("kind") == "installed")
            needs.installedModules.emplace(name, place);
        else if (const Result<std::string> own =
                     script::FunctionName{LanguageKind::Python, name, {}}.findFile(m_project->files))
            m_job->diagnostics.error({place, concat(*own, " is imported here, but export.exclude leaves it out")});
        else
            m_job->diagnostics.error(
                {place, concat("the module '", name, "' is neither in the project nor installed")});
    }
}

} // namespace kiln::shipping
