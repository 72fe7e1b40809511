#pragma once

#include "core/scene/Journal.h"
#include "core/scene/Retelling.h"
#include "gui/editor/Sheet.h"

#include <unordered_set>

namespace kiln {

class FileMove;

/// One open scene, whose edits are journalled.
class Tab {
public:
    /// All that the tab has beyond its files.
    struct Past {
        Edits start; ///< From the files to where the history begins.
        Retelling steps;
    };

    /// `listener` hears of the edits that are made through sheet().
    Tab(int id, std::filesystem::path journal, Document document, AssetCache& assets, Diagnostics& diagnostics,
        Sheet::Listener listener);

    int id() const { return m_id; }
    /// Good until replace() or follow().
    Sheet& sheet() const { return *m_sheet; }
    bool isModified() const { return !m_sheet->history.isSaved(); }

    /// Journals what has been done, unless a gesture is open.
    void finishStep();
    void markSaved();
    /// Drops the history.
    void replace(Document document, bool isModified);
    /// As one step, and unheard. Those that fail are reported and passed over.
    void applyWhatFits(const std::string& label, const Edits& edits, Diagnostics& faults);

    Past past();
    /// Opens the scene anew after a move, and gives it what past() gave before that.
    void follow(const FileMove& move, Past past);

    std::vector<ObjectId> selection; ///< As it was when the tab was last in front.
    std::unordered_set<ObjectId> locked;

private:
    void makeSheet(Document document);
    void restartJournal();

    int m_id;
    AssetCache* m_assets;
    Diagnostics* m_diagnostics;
    Sheet::Listener m_listener;
    Journal m_journal;
    std::unique_ptr<Sheet> m_sheet;
    bool m_isQuiet = false; ///< The edits are not the user's, and neither the journal nor the listener gets them.
};

} // namespace kiln
