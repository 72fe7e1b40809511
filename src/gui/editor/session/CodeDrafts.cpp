#include "gui/editor/session/CodeDrafts.h"

#include "core/scene/Document.h"
#include "gui/editor/QtText.h"
#include "gui/editor/Workspace.h"
#include "gui/editor/code/CodeFile.h"
#include "gui/editor/code/CodePanel.h"

#include <QTimer>

namespace kiln {

CodeDrafts::CodeDrafts(Workspace& workspace, CodePanel& panel)
    : QObject(&panel)
    , m_workspace(&workspace)
    , m_panel(&panel)
{
    auto* timer = new QTimer(this);
    connect(timer, &QTimer::timeout, this, &CodeDrafts::keepUp);
    timer->start(300);
}

Result<> CodeDrafts::recover(const std::filesystem::path& journal, Workspace& workspace, CodePanel& panel)
{
    const Result<Journal::Content> content = Journal::read(journal);
    if (!content)
        return content.error();
    const auto* last = content->edits.empty() ? nullptr : std::get_if<SetFileText>(&content->edits.back());
    if (!last)
        return Error{{journal.string()}, "this journal holds no text"};
    if (content->root != workspace.document().files().root()) {
        if (const Result<> opened = workspace.open(content->root); !opened)
            return opened;
    }
    emit workspace.codeRequested(toQt(content->scene), 0);
    CodeFile* file = panel.current();
    if (!file || file->path() != content->scene)
        return Error{{content->scene}, "cannot be opened; its text stays in " + journal.string()};
    if (file->code() != toQt(content->savedText))
        workspace.diagnostics().warning({{file->path()}, "it has changed on disk meanwhile; Undo shows that version"});
    QTextCursor cursor(file->document());
    cursor.select(QTextCursor::Document);
    cursor.insertText(toQt(last->text));
    std::error_code ignored;
    std::filesystem::remove(journal, ignored);
    return {};
}

void CodeDrafts::keepUp()
{
    const ProjectFiles& files = m_workspace->document().files();
    std::map<std::string, Draft> unsaved;
    for (const CodeFile* file : m_panel->files()) {
        if (!file->isModified())
            continue;
        Draft& draft = unsaved[file->path()] = std::move(m_drafts[file->path()]);
        const bool isNew = !draft.journal;
        if (isNew) {
            const Result<std::string> saved = files.readText(file->path());
            draft.journal = std::make_unique<Journal>(m_folder.journalFile(++m_lastNumber), m_workspace->diagnostics());
            draft.journal->restart({files.root(), file->path(), saved ? *saved : ""});
        }
        if (std::exchange(draft.text, file->code()) == file->code() && !isNew)
            continue;
        draft.journal->add(SetFileText{file->path(), draft.text.toStdString()});
        draft.journal->commit(true);
    }
    m_drafts = std::move(unsaved);
}

} // namespace kiln
