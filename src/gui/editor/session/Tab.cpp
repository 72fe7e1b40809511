#include "gui/editor/session/Tab.h"

#include "core/base/Diagnostics.h"
#include "tools/references/FileMove.h"

#include <QScopedValueRollback>

namespace kiln {

Tab::Tab(int id, std::filesystem::path journal, Document document, AssetCache& assets, Diagnostics& diagnostics,
         Sheet::Listener listener)
    : m_id(id)
    , m_assets(&assets)
    , m_diagnostics(&diagnostics)
    , m_listener(std::move(listener))
    , m_journal(std::move(journal), diagnostics)
{
    replace(std::move(document), false);
}

void Tab::finishStep()
{
    if (!m_sheet->history.inGesture())
        m_journal.commit(isModified());
}

void Tab::markSaved()
{
    m_sheet->history.markSaved();
    restartJournal();
}

void Tab::replace(Document document, bool isModified)
{
    makeSheet(std::move(document));
    if (isModified)
        m_sheet->history.markUnsaved();
    restartJournal();
}

void Tab::applyWhatFits(const std::string& label, const Edits& edits, Diagnostics& faults)
{
    const QScopedValueRollback quiet(m_isQuiet, true);
    History& history = m_sheet->history;
    history.beginGesture();
    for (const Edit& edit : edits) {
        if (const Result<> applied = history.apply(label, {edit}); !applied)
            faults.error(applied.error());
    }
    history.endGesture();
    std::ignore = m_sheet->takeAdded();
    restartJournal();
}

Tab::Past Tab::past()
{
    const QScopedValueRollback quiet(m_isQuiet, true);
    Past past;
    past.steps =
        Retelling::of(m_sheet->document, m_sheet->history, [&] { past.start = editsTowards(m_sheet->document); });
    std::ignore = m_sheet->takeAdded();
    return past;
}

void Tab::follow(const FileMove& move, Past past)
{
    const QScopedValueRollback quiet(m_isQuiet, true);
    const std::string file = m_sheet->document.scene().file;
    Result<Document> opened = Document::open(m_assets->files(), move.follow(file), *m_diagnostics);
    Document document = opened ? std::move(*opened) : Document(m_assets->files(), [&] {
        Scene unwritten;
        unwritten.file = file;
        return unwritten;
    }());
    for (Edit& edit : past.start)
        std::ignore = document.apply(move.follow(std::move(edit), file));
    for (Retelling::Step& step : past.steps.steps) {
        for (Edit& edit : step.edits)
            edit = move.follow(std::move(edit), file);
    }
    makeSheet(std::move(document));
    past.steps.replay(m_sheet->history);
    std::ignore = m_sheet->takeAdded();
    restartJournal();
}

void Tab::makeSheet(Document document)
{
    m_sheet = std::make_unique<Sheet>(std::move(document), *m_assets, *m_diagnostics, [this](const Edit& edit) {
        if (m_isQuiet)
            return;
        m_journal.add(edit);
        m_listener(edit);
    });
}

void Tab::restartJournal()
{
    const Document& document = m_sheet->document;
    Result<std::string> saved =
        document.scene().file.empty() ? Error() : document.files().readText(document.scene().file);
    Edits unsaved = isModified() || !saved ? editsTowards(document) : Edits();
    m_journal.restart({document.files().root(), document.scene().file, saved ? std::move(*saved) : "format = 1\n",
                       std::move(unsaved)});
    finishStep();
}

} // namespace kiln
