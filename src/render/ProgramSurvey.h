#pragma once

#include "core/draw/ProgramCatalog.h"

#include <functional>
#include <map>

namespace kiln {

class Program;
class Renderer;
class World;
struct DrawList;

/// Lists the programs of renderers that share a ShaderManager. Their users are counted only when it is asked, so
/// drawing pays nothing for it. It needs no current context.
class ProgramSurvey : public ProgramCatalog {
public:
    /// A renderer, the list that it last drew, and the World whose objects own that list's items.
    struct Subject {
        const Renderer* renderer = nullptr;
        const DrawList* list = nullptr;
        const World* world = nullptr;
    };

    /// `subjects` is called afresh for each question.
    explicit ProgramSurvey(std::function<std::vector<Subject>()> subjects) : m_subjects(std::move(subjects)) {}

    std::vector<ProgramInfo> programs() const override;
    ProgramDetails details(int id) const override;
    void setPinned(const std::string& name, bool pinned) override;

    /// The owners that each program draws, each once, however many parts it has.
    static std::map<const Program*, std::vector<std::uint32_t>> ownersIn(const Renderer& renderer,
                                                                         const DrawList& list);

private:
    std::function<std::vector<Subject>()> m_subjects;
};

} // namespace kiln
