#pragma once

#include "script/FunctionName.h"
#include "script/Language.h"

#include <map>
#include <set>

namespace kiln {
class Diagnostics;
class World;
struct SceneContext;
} // namespace kiln

namespace kiln::script {

/// A service of the game-wide World: the game's languages, and the functions that its logic names.
class Modules {
public:
    struct Entry {
        FunctionName name;
        std::string file;
        Language* language = nullptr;
        Language::Function function; ///< Empty while it cannot be loaded.
        Name zone;                   ///< For the profiler.
        bool isOwn = false;          ///< It is in no file of the project.
    };

    explicit Modules(World& game) : m_game(&game) {}
    ~Modules();

    void serve(const SceneContext& context);
    const ProjectFiles& files() const { return *m_files; }
    Diagnostics& diagnostics() const { return *m_diagnostics; }

    /// False from the second time until a module is loaded anew. A fault is said once even if its words vary.
    bool isNewFault(std::string place) { return m_faultyPlaces.insert(std::move(place)).second; }

    /// The entry stays where it is, and follows its module's changes.
    const Entry& load(const FunctionName& name);
    /// A function of Kiln's own package `bge`.
    const Entry& loadOwn(const std::string& function);
    void check(const FunctionName& name);
    /// Between ticks. Turns to the modules that have been built or read anew.
    void takeChanges();

private:
    Language* languageFor(LanguageKind kind, const std::string& user);
    void bind(Entry& entry);
    void reloadChanged();
    void takeTypes();

    World* m_game;
    const ProjectFiles* m_files = nullptr;
    Diagnostics* m_diagnostics = nullptr;
    std::uint64_t m_seed = 0;
    std::map<LanguageKind, std::unique_ptr<Language>> m_languages; ///< Null for one that did not start.
    std::map<FunctionName, Entry> m_entries;
    std::set<std::string> m_faultyPlaces;
    bool m_hasReportedTypes = false;
};

} // namespace kiln::script
