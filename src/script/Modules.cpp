#include "script/Modules.h"

#include "core/assets/AssetCache.h"
#include "core/base/Diagnostics.h"
#include "core/base/Text.h"
#include "core/files/FileWatch.h"
#include "core/files/Installation.h"
#include "game/CodeReloader.h"
#include "game/SceneContext.h"
#include "logic/expression/Function.h"
#include "script/calls/Call.h"
#include "script/languages/Languages.h"

#include <dlfcn.h>

namespace kiln::script {
namespace {

std::map<std::string, StringList> reflectedNames()
{
    std::map<std::string, StringList> names;
    for (const ComponentType& component : ComponentRegistry::instance().all()) {
        if (!component.type->bareKeys)
            names["components"].push_back(component.type->name.text());
    }
    for (const logic::Function& attribute : logic::attributes())
        names["attributes"].emplace_back(attribute.name);
    for (const logic::Function& function : logic::functions())
        names["functions"].emplace_back(function.name);
    return names;
}

Result<std::unique_ptr<Language>> startPython(const LanguageHost& host)
{
    // Python's own extension modules look for its symbols among the global ones.
    void* library = dlopen(libraryPath("kiln/libkiln-python.so").c_str(), RTLD_NOW | RTLD_GLOBAL);
    if (!library)
        return Error{{}, concat("Python cannot be loaded; on Debian, install libpython3.11 (", dlerror(), ')')};
    std::unique_ptr<Language> python(reinterpret_cast<PythonEntry>(dlsym(library, "kilnPython"))(&host));
    if (!python)
        return Error{{}, "Python did not start"};
    return python;
}

} // namespace

Modules::~Modules() = default;

void Modules::serve(const SceneContext& context)
{
    m_files = &context.assets.files();
    m_diagnostics = &context.diagnostics;
    m_seed = context.options.seed;
}

std::string Modules::shown(const std::string& file) const
{
    return std::filesystem::path(file).is_absolute() ? m_files->relative(file) : file;
}

Language* Modules::languageFor(LanguageKind kind, const std::string& user)
{
    const auto [place, isNew] = m_languages.try_emplace(kind);
    if (!isNew)
        return place->second.get();
    const LanguageHost host{m_files->root(),
                            dataPath("languages"),
                            m_seed,
                            &Call::api(),
                            reflectedNames(),
                            [this](const std::string& file, int line, const std::string& message) {
                                m_diagnostics->error({{shown(file), line}, message});
                            },
                            [this](const std::string& text) { m_diagnostics->report({Severity::Note, {}, text}); },
                            [this](const std::string& file) {
                                m_diagnostics->withdraw(shown(file));
                                m_files->watch().add(m_files->root() / file);
                            }};
    Result<std::unique_ptr<Language>> made =
        kind == LanguageKind::Python ? startPython(host) : startCompiled(kind, host);
    if (made)
        place->second = std::move(*made);
    else
        m_diagnostics->error({{user}, made.error().message});
    return place->second.get();
}

const Modules::Entry& Modules::load(const FunctionName& name)
{
    const auto [place, isNew] = m_entries.try_emplace(name, Entry{name});
    if (isNew) {
        m_game->service<CodeReloader>().reloadChanged = [this] { reloadChanged(); };
        bind(place->second);
    }
    return place->second;
}

void Modules::bind(Entry& entry)
{
    // A missing file is reported with the logic that names it.
    const Result<std::string> file = entry.name.findFile(*m_files);
    if (!file)
        return;
    entry.file = *file;
    entry.language = languageFor(entry.name.language, *file);
    // A function that an edit has taken away goes on as it was, like one with a fault.
    if (Language::Function found =
            entry.language ? entry.language->find({*file, entry.name.module, entry.name.function}) : nullptr)
        entry.function = std::move(found);
}

void Modules::check(const FunctionName& name)
{
    const Result<std::string> file = name.findFile(*m_files);
    if (Language* language = file ? languageFor(name.language, *file) : nullptr)
        language->check({*file, name.module, name.function});
}

void Modules::reloadChanged()
{
    for (const auto& [kind, language] : m_languages) {
        if (language)
            language->reloadChanged();
    }
    for (auto& [name, entry] : m_entries) {
        if (entry.file.empty())
            bind(entry);
    }
    takeChanges();
}

void Modules::takeChanges()
{
    for (const auto& [kind, language] : m_languages) {
        if (!language || !language->takeChange())
            continue;
        for (auto& [name, entry] : m_entries) {
            if (name.language == kind)
                bind(entry);
        }
    }
}

} // namespace kiln::script
