#pragma once

#include "core/project/ProjectFiles.h"
#include "script/editing/Desk.h"

#include <list>

namespace kiln {

class Diagnostics;

/// A project's scenes, opened as a script asks for them and changed only in memory.
class ProjectDesk final : public script::Desk {
public:
    using Say = std::function<void(const std::string&)>;

    /// Open a scene before anything else. The faults of those that are opened go to `diagnostics`.
    ProjectDesk(ProjectFiles files, Diagnostics& diagnostics, Say say);
    ~ProjectDesk() override;

    const Document& document() const override;
    World& world() override;
    Result<> apply(const Edits& edits) override;
    std::vector<ObjectId> selection() const override;
    void select(std::vector<ObjectId> objects) override { m_selection = std::move(objects); }
    Result<> open(const std::string& scene) override;
    void say(const std::string& text) override { m_say(text); }

    /// All that were applied, in order.
    const Edits& edits() const { return m_edits; }

    /// Writes the files that have changed.
    Result<> save();

private:
    struct OpenScene;

    ProjectFiles m_files;
    Diagnostics* m_diagnostics;
    Say m_say;
    std::list<OpenScene> m_scenes; ///< The last is the one that is worked on.
    std::vector<ObjectId> m_selection;
    Edits m_edits;
};

} // namespace kiln
