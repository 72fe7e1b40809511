#include "script/Modules.h"

#include "core/assets/AssetCache.h"
#include "core/base/Diagnostics.h"
#include "core/base/Text.h"
#include "core/project/ProjectTypes.h"
#include "game/Reloaders.h"
#include "game/SceneContext.h"
#include "script/languages/Languages.h"

namespace kiln::script {

Modules::~Modules() = default;

void Modules::serve(const SceneContext& context)
{
    m_files = &context.assets.files();
    m_diagnostics = &context.diagnostics;
    m_seed = context.options.seed;
    m_game->service<Reloaders>().code = [this] { reloadChanged(); };
}

Language* Modules::languageFor(LanguageKind kind, const std::string& user)
{
    const auto [place, isNew] = m_languages.try_emplace(kind);
    if (!isNew)
        return place->second.get();
    Result<std::unique_ptr<Language>> made = startLanguage(kind, hostFor(*m_files, *m_diagnostics, m_seed));
    if (made)
        place->second = std::move(*made);
    else
        m_diagnostics->error({{user}, made.error().message});
    return place->second.get();
}

const Modules::Entry& Modules::load(const FunctionName& name)
{
    const auto [place, isNew] = m_entries.try_emplace(name, Entry{name});
    if (isNew)
        bind(place->second);
    return place->second;
}

const Modules::Entry& Modules::loadOwn(const std::string& function)
{
    const FunctionName name{LanguageKind::Python, "bge._runtime", function};
    const auto [place, isNew] = m_entries.try_emplace(name, Entry{.name = name, .isOwn = true});
    if (isNew)
        bind(place->second);
    return place->second;
}

void Modules::bind(Entry& entry)
{
    // A missing file is reported with the logic that names it.
    const Result<std::string> file = entry.isOwn ? std::string("bge") : entry.name.findFile(*m_files);
    if (!file)
        return;
    entry.file = *file;
    entry.zone = concat("Module ", entry.name.text(), " in ", *file);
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
    m_files->types().lookForChanges(*m_files);
    takeTypes();
    m_hasReportedTypes = false; // A language takes back all that was said of a file that it reads again.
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

void Modules::takeTypes()
{
    const std::vector<Error> before = m_files->types().faults();
    if (!m_files->types().takeChanges())
        return;
    for (const Error& fault : before)
        m_diagnostics->withdraw(fault.location.file);
    m_hasReportedTypes = false;
}

void Modules::takeChanges()
{
    takeTypes();
    for (const Error& fault :
         std::exchange(m_hasReportedTypes, true) ? std::vector<Error>() : m_files->types().faults())
        m_diagnostics->error(fault);
    for (const auto& [kind, language] : m_languages) {
        if (!language || !language->takeChange())
            continue;
        m_faultyPlaces.clear();
        for (auto& [name, entry] : m_entries) {
            if (name.language == kind)
                bind(entry);
        }
    }
}

} // namespace kiln::script
