#include "script/types/DeclaredTypes.h"

#include "core/base/Text.h"
#include "core/components/ComponentRegistry.h"
#include "core/files/FileIo.h"
#include "core/files/FileWatch.h"
#include "core/project/Converters.h"
#include "core/project/PackageFolders.h"
#include "core/project/ProjectFiles.h"
#include "script/calls/Keys.h"
#include "script/languages/Languages.h"
#include "script/types/Plugin.h"
#include "script/types/PluginBricks.h"

namespace kiln::script {
namespace {

namespace fs = std::filesystem;

std::string stampOf(std::span<const fs::path> files)
{
    std::string text;
    for (const fs::path& file : files)
        text += concat(file.string(), ' ', FileStamp::of(file).text(), '\n');
    return text;
}

/// A plugin that may not run here is known all the same once a game has run it.
std::string stampOf(const Plugin& plugin, bool mayRun)
{
    return stampOf(plugin.inputs()) + (mayRun || plugin.isDescribed() ? "known" : "");
}

Declarations readScript(const fs::path& root, const std::string& file)
{
    if (!DeclaredTypes::mayDeclareTypes(root / file))
        return {};
    const Result<std::string> json = describePython(root / file);
    return json ? Declarations::parse(*json, file) : Declarations{.faults = {{{file}, json.error().message}}};
}

/// Worlds and programs may point to a type after its project has gone.
const Declarations::Type& keptForGood(Declarations::Type type)
{
    static std::mutex mutex;
    static auto& all = *new std::deque<Declarations::Type>;
    const std::scoped_lock lock(mutex);
    return all.emplace_back(std::move(type));
}

bool isKilnsOwn(const Declarations::Type& declared)
{
    if (!declared.brick) {
        const ComponentType* found = ComponentRegistry::instance().find(declared.info.name);
        return found && found->type->source.file.empty();
    }
    const Result<const BrickType*> found = BrickRegistry::instance().find(*declared.brick, declared.info.name.text());
    return found && (*found)->type->source.file.empty();
}

} // namespace

bool DeclaredTypes::mayDeclareTypes(const fs::path& script)
{
    const Result<std::string> text = readText(script);
    return text && text->find("Script") != std::string::npos && text->find("class") != std::string::npos;
}

StringList DeclaredTypes::findScripts(const ProjectFiles& files)
{
    StringList found;
    std::error_code fault;
    const std::vector<fs::path> tops = projectAndPackageFolders(files.root());
    files.watch().add(files.root() / packagesFolder);
    for (std::vector folders = tops; !folders.empty();) {
        const fs::path folder = std::move(folders.back());
        folders.pop_back();
        files.watch().add(folder);
        for (fs::directory_iterator each(folder, fault); !fault && each != end(each); each.increment(fault)) {
            const std::string name = each->path().filename().generic_string();
            std::error_code ignored;
            if (name.ends_with(".py") && name.find('.') == name.size() - 3 && each->is_regular_file(ignored))
                found.push_back(files.relative(each->path()));
            else if ((std::ranges::count(tops, folder) > 0
                          ? name == "scripts"
                          : name.find('.') == std::string::npos && !each->is_symlink(ignored))
                     && each->is_directory(ignored))
                folders.push_back(each->path());
        }
    }
    std::ranges::sort(found);
    return found;
}

DeclaredTypes::DeclaredTypes(const ProjectFiles& files) : m_root(files.root())
{
    lookForChanges(files);
    for (auto& [file, source] : m_sources) {
        if (source.next.valid())
            source.next.wait();
    }
    takeChanges();
}

DeclaredTypes::~DeclaredTypes()
{
    for (const auto& retire : m_retirements)
        retire();
    if (!m_retirements.empty())
        ValueKey::lookUpAgain();
}

void DeclaredTypes::lookForChanges(const ProjectFiles& files)
{
    StringList found = findScripts(files);
    for (const fs::path& folder : projectAndPackageFolders(m_root))
        files.watch().add(folder / "plugins");
    for (const std::string& file : Plugin::findAll(m_root)) {
        found.push_back(file);
        for (const fs::path& input : Plugin(m_root, file).inputs())
            files.watch().add(input);
    }
    m_hasChanged |=
        std::erase_if(m_sources, [&found](const auto& each) { return std::ranges::count(found, each.first) == 0; }) > 0;
    for (const std::string& file : found) {
        files.watch().add(m_root / file);
        look(file, files.isTrusted());
    }
}

void DeclaredTypes::look(const std::string& file, bool mayRun)
{
    Source& source = m_sources[file];
    if (file.ends_with(".py")) {
        if (std::string stamp = stampOf(std::array{m_root / file}); stamp != source.last.stamp) {
            std::promise<Reading> read;
            read.set_value({std::move(stamp), readScript(m_root, file)});
            source.next = read.get_future();
        }
        return;
    }
    if (const Plugin plugin(m_root, file); !source.next.valid() && stampOf(plugin, mayRun) != source.last.stamp) {
        source.next = std::async(std::launch::async, [plugin, mayRun] {
            Reading reading;
            for (std::string stamp; (stamp = stampOf(plugin, mayRun)) != reading.stamp;) // It may be saved meanwhile.
                reading = {stamp, plugin.describe(mayRun)};
            return reading;
        });
    }
}

bool DeclaredTypes::isBusy() const
{
    return std::ranges::any_of(m_sources, [](const auto& each) { return each.second.next.valid(); });
}

bool DeclaredTypes::takeChanges()
{
    for (auto& [file, source] : m_sources) {
        if (!source.next.valid() || source.next.wait_for(std::chrono::seconds(0)) != std::future_status::ready)
            continue;
        Reading reading = source.next.get();
        Declarations& now = reading.declarations;
        const Declarations& before = source.last.declarations;
        if (!now.isReadable) {
            now.types = before.types;
            now.importers = before.importers;
        }
        const auto isEmpty = [](const Declarations& each) { return each.types.empty() && each.faults.empty(); };
        m_hasChanged |= !file.ends_with(".py") || !isEmpty(now) || !isEmpty(before);
        source.last = std::move(reading);
    }
    if (!std::exchange(m_hasChanged, false))
        return false;
    registerAll();
    return true;
}

void DeclaredTypes::registerAll()
{
    // The old ones go last, so that another thread never misses a type that stays.
    const std::vector<std::function<void()>> retirements = std::exchange(m_retirements, {});
    m_components.clear();
    m_fileOf.clear();
    m_faults.clear();
    const auto note = [this](const Result<>& added) {
        if (!added)
            m_faults.push_back(added.error());
    };
    for (const auto& [file, source] : m_sources) {
        const Declarations& declared = source.last.declarations;
        m_faults.insert(m_faults.end(), declared.faults.begin(), declared.faults.end());
        for (const Declarations::Type& type : declared.types)
            note(add(type));
        for (const Declarations::Importer& importer : declared.importers)
            note(add(importer, file));
    }
    for (const auto& retire : retirements)
        retire();
    ValueKey::lookUpAgain();
}

Result<> DeclaredTypes::add(Declarations::Type declared)
{
    const Location& place = declared.info.source;
    const std::string what =
        concat(declared.brick ? nameOf(*declared.brick) : "component", " '", declared.info.name, "'");
    if (isKilnsOwn(declared))
        return Error{place, concat("Kiln has the ", what, " already, so this needs another name")};
    if (const auto [other, isNew] = m_fileOf.try_emplace(what, place.file); !isNew)
        return Error{place, concat(other->second, " has the ", what, " already, so this needs another name")};
    if (!declared.brick) {
        const Declarations::Type& kept = keptForGood(std::move(declared));
        const ComponentType& added = ComponentRegistry::instance().declare(kept.info);
        m_components.push_back({&added, kept.moments});
        m_retirements.emplace_back([&added] { ComponentRegistry::instance().retire(added); });
        return {};
    }
    if (Result<> prepared = prepareBrick(declared); !prepared)
        return prepared;
    const BrickType& added = BrickRegistry::instance().declare(brickTypeFor(keptForGood(std::move(declared))));
    m_retirements.emplace_back([&added] { BrickRegistry::instance().retire(added); });
    return {};
}

Result<> DeclaredTypes::add(const Declarations::Importer& importer, const std::string& file)
{
    const std::string ending = lowerCase(importer.ending);
    const AssetKind kind = assetKindOf(importer.makes);
    if (ending.size() < 2 || !ending.starts_with('.')
        || (assetKindOf(ending) != AssetKind::None && !findConverter(ending)) || !m_fileOf.emplace(ending, file).second)
        return Error{
            {file},
            concat("an importer needs an ending of its own, such as \".heights\", not '", importer.ending, "'")};
    if ((kind != AssetKind::Model && kind != AssetKind::Image && kind != AssetKind::Sound)
        || importer.makes.rfind('.') != 0 || findConverter(importer.makes))
        return Error{
            {file},
            concat("an importer makes a model, an image or a sound, such as \".obj\", not '", importer.makes, "'")};
    const auto convert = [plugin = Plugin(m_root, file), importer](const ProjectFiles& files, const fs::path& path,
                                                                   const std::atomic<bool>& /*cancelled*/) {
        const Result<fs::path> made = plugin.convert(importer, path, files.isTrusted());
        return made ? Result<Conversion>(Conversion{*made, {}, {}}) : made.error();
    };
    const Converter& added = converters().add({ending, kind, convert});
    m_retirements.emplace_back([&added] { converters().retire(added); });
    return {};
}

} // namespace kiln::script
