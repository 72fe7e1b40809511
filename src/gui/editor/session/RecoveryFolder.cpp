#include "gui/editor/session/RecoveryFolder.h"

#include "core/scene/Journal.h"
#include "gui/editor/QtText.h"

#include <QDir>
#include <QStandardPaths>

namespace kiln {
namespace {

QDir journalsFolder()
{
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/recovery");
    folder.mkpath(".");
    return folder;
}

} // namespace

RecoveryFolder::RecoveryFolder() : m_name(toQt(generateObjectId())), m_lock(journalsFolder().filePath(m_name + ".lock"))
{
    m_lock.tryLock(); // If this fails, so does writing a journal, which says so.
}

std::filesystem::path RecoveryFolder::journalFile(int tab) const
{
    return toPath(journalsFolder().filePath(QStringLiteral("%1.%2.journal").arg(m_name).arg(tab)));
}

std::vector<RecoveryFolder::Abandoned> RecoveryFolder::abandoned()
{
    const QDir folder = journalsFolder();
    std::vector<Abandoned> found;
    for (const QFileInfo& file : folder.entryInfoList({"*.journal", "*.lock"}, QDir::Files, QDir::Time)) {
        QLockFile lock(folder.filePath(file.baseName() + ".lock"));
        lock.setStaleLockTime(0); // Only its owner's end makes it stale, and then taking it clears it away.
        if (!lock.tryLock() || file.suffix() != "journal")
            continue;
        const Result<Journal::Content> content = Journal::read(toPath(file.filePath()));
        if (content && content->isUnsaved)
            found.push_back({toPath(file.filePath()), content->root, content->scene});
        else if (content)
            QFile::remove(file.filePath());
    }
    return found;
}

} // namespace kiln
