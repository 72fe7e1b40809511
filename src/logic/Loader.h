#pragma once

#include "logic/ParameterCheck.h"
#include "logic/run/Cohort.h"
#include "logic/run/Roster.h"

#include <map>
#include <unordered_set>

namespace kiln {
class ProjectFiles;
class SceneInstance;
struct Logic;
struct SetTexts;
} // namespace kiln

namespace kiln::logic {

/// Keeps each object seated in the cohorts that its Logic component asks for.
class Loader {
public:
    Loader(SceneInstance& instance, const ProjectFiles& files, Diagnostics& diagnostics, Runtime& runtime);

    void refresh();

    /// The seats that the next refresh() will take from objects that live on. Each is given once, and marked so.
    std::vector<Seat> findLeaving();

private:
    /// A file or a text, which is compiled once and then kept, since objects that use it may come and go.
    struct Source {
        std::unique_ptr<const Program> program;
        std::map<std::size_t, std::unique_ptr<Cohort>> layers;
        std::string text; ///< Only of a file.
    };
    using Sources = std::unordered_map<std::string, Source>;

    void retireEditedFiles();
    void retireAbandonedTexts();
    void freeRetired();

    void reseat(Slot slot);
    /// Valid until the next call.
    std::span<Cohort* const> cohortsFor(Slot slot);
    void addIdleProperties(Slot slot);
    bool isSamePath(const std::string& a, const std::string& b) const;
    bool isOff(const Logic& logic, const std::string& path) const;
    Source* findFile(Slot user, const std::string& path);
    Source& findText(const std::string& text);
    void compileInto(Source& source, std::string_view text, std::string file);
    Cohort& cohortOf(Source& source, std::size_t layer, Slot user);
    void addProperties(Slot slot, const Program& program);
    void checkParameters(Slot slot) const;
    void checkExpectations(const Seat& seat);
    bool mayGainProperty(Object object, Name property) const;
    void report(const Source& source, Slot user, Severity severity, const Error& fault) const;

    SceneInstance& m_instance;
    const ProjectFiles& m_files;
    Diagnostics& m_diagnostics;
    Runtime& m_runtime;
    ChangeSet::Reader m_changes;
    ChangeSet::Reader m_comingChanges;
    SetTexts& m_setTexts;
    std::size_t m_setsRevision = 0;
    Sources m_byFile;
    Sources m_byText;
    std::vector<Sources::node_type> m_retired; ///< Earlier texts, until nothing refers to them.
    std::unordered_set<Name> m_givenToOthers;
    ParameterCheck m_parameters{m_diagnostics};

    // Kept for their capacity.
    std::vector<Slot> m_reseated;
    std::vector<Seat> m_started;
    std::vector<const Cohort*> m_abandoned; ///< Of the texts that living objects had as their own until now.
    std::vector<Seat> m_seats;
    std::vector<Cohort*> m_wanted;
    std::vector<Object> m_subjects;
};

} // namespace kiln::logic
