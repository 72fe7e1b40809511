#pragma once

#include "core/project/ProjectTypes.h"
#include "script/types/Declarations.h"

#include <filesystem>
#include <future>
#include <map>

namespace kiln {
struct ComponentType;
}

namespace kiln::script {

/// The script components and the plugins of one project.
class DeclaredTypes final : public ProjectTypes {
public:
    struct Component {
        const ComponentType* type = nullptr;
        StringList moments;
    };

    /// The Python files that may declare components: those in the project's folder, and all below scripts/.
    static StringList findScripts(const ProjectFiles& files);
    /// By its words, so that Python is started only for a project that needs it.
    static bool mayDeclareTypes(const std::filesystem::path& script);

    explicit DeclaredTypes(const ProjectFiles& files);
    ~DeclaredTypes() override;

    void lookForChanges(const ProjectFiles& files) override;
    bool takeChanges() override;
    bool isBusy() const override;
    std::vector<Error> faults() const override { return m_faults; }

    /// By file, and then in the order of their text.
    const std::vector<Component>& components() const { return m_components; }

private:
    struct Reading {
        std::string stamp;
        Declarations declarations;
    };

    struct Source {
        Reading last;
        std::future<Reading> next;
    };

    void look(const std::string& file, bool mayRun);
    void registerAll();
    Result<> add(Declarations::Type declared);
    Result<> add(const Declarations::Importer& importer, const std::string& file);

    std::filesystem::path m_root;
    std::map<std::string, Source> m_sources;
    bool m_hasChanged = false;
    std::vector<Error> m_faults;
    std::vector<Component> m_components;
    std::map<std::string, std::string> m_fileOf; ///< By what a thing is and its name, as in "sensor 'Tide'".
    std::vector<std::function<void()>> m_retirements;
};

} // namespace kiln::script
