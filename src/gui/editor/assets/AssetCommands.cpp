#include "gui/editor/assets/AssetCommands.h"

#include "audio/output/Audition.h"
#include "core/blender/BlendConverter.h"
#include "core/formats/SceneFile.h"
#include "core/graph/Graph.h"
#include "core/prefab/PrefabLibrary.h"
#include "core/scene/Document.h"
#include "gui/editor/QtText.h"
#include "gui/editor/Workspace.h"
#include "gui/editor/assets/ProjectIndex.h"
#include "gui/editor/blender/EditInBlender.h"
#include "gui/editor/code/CodeKind.h"
#include "gui/editor/code/CodePanel.h"
#include "gui/editor/content/Assignment.h"
#include "gui/editor/content/ObjectAtLine.h"
#include "gui/editor/content/Prefabs.h"
#include "gui/editor/theme/Theme.h"
#include "gui/editor/widgets/dialogs/Dialogs.h"
#include "gui/editor/widgets/dialogs/FileDialog.h"
#include "tools/references/FileMove.h"

#include <QDesktopServices>
#include <QInputDialog>
#include <QLineEdit>
#include <QMenu>
#include <QTimer>

namespace kiln {

AssetCommands::AssetCommands(Workspace& workspace, CodePanel& code, std::function<glm::vec3()> placement,
                             QWidget* window)
    : QObject(window)
    , m_workspace(&workspace)
    , m_code(&code)
    , m_placement(std::move(placement))
    , m_window(window)
    , m_index(new ProjectIndex(workspace, this))
    , m_audition(std::make_unique<audio::Audition>())
{}

AssetCommands::~AssetCommands() = default;

void AssetCommands::fillMenu(QMenu& menu, const std::string& path)
{
    const auto add = [&](const char* icon, const QString& text, const std::function<void()>& run) {
        connect(menu.addAction(theme::icon(icon), text), &QAction::triggered, this, run, Qt::QueuedConnection);
    };
    const std::filesystem::path file = m_workspace->document().files().root() / path;
    if (!QFileInfo::exists(toQt(file)))
        return add("search", tr("&Relink…"), [this, path] { askToRelink(path); });

    const AssetKind kind = assetKindOf(path);
    if (kind == AssetKind::Scene || isGraphFile(path) || codeKindOf(path) != CodeKind::None)
        add("open", tr("&Open"), [this, path] { activate(path); });
    if (kind == AssetKind::Model)
        add("add", tr("&Add to Scene"), [this, path] { activate(path); });
    if (isBlendFile(path))
        add("external", tr("Edit in &Blender"), [this, path] { editInBlender(*m_workspace, path); });
    if (isPrefabFile(path)) {
        add("add", tr("&Add to Scene"), [this, file] { placePrefab(*m_workspace, file, m_placement()); });
        add("prefab", tr("New &Variant"), [this, path] { makeVariant(*m_workspace, path); });
    }
    if (kind == AssetKind::Sound)
        add("play", m_heard == path && isPlayingSound() ? tr("&Stop") : tr("&Play"),
            [this, path] { toggleSound(path); });
    if (isAssignable(path) && !m_workspace->selection().empty())
        add("check", tr("Assi&gn to Selection"),
            [this, file] { assignFile(*m_workspace, file, m_workspace->selection()); });
    menu.addSeparator();
    add("rename", tr("Re&name or Move…"), [this, path] { askToMove(path); });
    if (const std::string folder = std::filesystem::path(path).parent_path().generic_string(); !folder.empty())
        add("folder", tr("Rename or Move Its &Folder…"), [this, folder] { askToMove(folder); });
    add("external", tr("Show in File &Manager"), [this, file] {
        if (!QDesktopServices::openUrl(QUrl::fromLocalFile(toQt(file.parent_path()))))
            m_workspace->reportFailure({{file.string()}, "no file manager could be started"});
    });
    add("delete", tr("&Delete…"), [this, path] { askToDelete(path); });
}

void AssetCommands::activate(const std::string& path)
{
    const std::filesystem::path file = m_workspace->document().files().root() / path;
    const AssetKind kind = assetKindOf(path);
    if (!QFileInfo::exists(toQt(file)))
        askToRelink(path);
    else if (kind == AssetKind::Scene || isGraphFile(path))
        emit m_workspace->openRequested(toQt(file));
    else if (codeKindOf(path) != CodeKind::None)
        emit m_workspace->codeRequested(toQt(path), 0);
    else if (kind == AssetKind::Model)
        m_workspace->placeModel(file, m_placement());
    else if (kind == AssetKind::Sound)
        toggleSound(path);
    else if (isAssignable(path))
        assignFile(*m_workspace, file, m_workspace->selection());
}

QString AssetCommands::titleOfUser(const std::string& file)
{
    return file == ProjectSurvey::unnamedScene ? tr("Untitled") : toQt(file);
}

void AssetCommands::showUse(const Location& user)
{
    if (codeKindOf(user.file) != CodeKind::None) {
        emit m_workspace->codeRequested(toQt(user.file), user.line);
    } else if (const std::string own = m_workspace->scene().file;
               user.file == (own.empty() ? ProjectSurvey::unnamedScene : own)) {
        // The line is one of the file as it would be saved now.
        Diagnostics ignored;
        const Document::Texts unsaved = m_workspace->document().unsavedFiles();
        const Result<std::string> text = unsaved.contains(own) ? unsaved.at(own) : m_workspace->document().text(own);
        if (const Result<Scene> written = text ? parseScene(*text, own, ignored) : text.error())
            m_workspace->select({objectAtLine(*written, user.line)});
    } else if (assetKindOf(user.file) == AssetKind::Scene || isGraphFile(user.file)) {
        if (user.file != ProjectSurvey::unnamedScene) // That is in another tab, and has no file to open.
            activate(user.file);
    } else {
        emit selectionRequested(toQt(user.file));
    }
}

bool AssetCommands::isPlayingSound() const
{
    return m_audition->isPlaying();
}

bool AssetCommands::move(const std::string& from, const std::string& to)
{
    const Result<FileMove> planned = FileMove::plan(m_workspace->document().files(), from, to);
    if (!perform(planned))
        return false;
    emit selectionRequested(toQt(planned->follow(from)));
    return true;
}

void AssetCommands::askToMove(const std::string& path)
{
    QInputDialog dialog(m_window);
    dialog.setWindowTitle(tr("Rename or Move"));
    dialog.setLabelText(tr("The new path. Folders are made as needed, and what uses it follows."));
    dialog.setTextValue(toQt(path));
    QTimer::singleShot(0, &dialog, [&dialog, file = QFileInfo(toQt(path))] {
        dialog.findChild<QLineEdit*>()->setSelection(file.filePath().size() - file.fileName().size(),
                                                     file.completeBaseName().size());
    });
    if (dialog.exec() == QDialog::Accepted && dialog.textValue().trimmed() != toQt(path))
        move(path, dialog.textValue().trimmed().toStdString());
}

void AssetCommands::askToDelete(const std::string& path)
{
    constexpr int mostNamed = 8;
    QStringList users;
    for (const ProjectSurvey::Use& use : m_index->surveyWithEdits().usesOf(path))
        users << titleOfUser(use.user.file);
    users.removeDuplicates();
    const QString detail = users.isEmpty() ? tr("No other file names it. It goes to the trash.")
                                           : tr("It is used by %1%2. It goes to the trash.")
                                                 .arg(users.mid(0, mostNamed).join(", "),
                                                      users.size() > mostNamed ? tr(" and more") : QString());
    if (askUser(m_window, tr("Delete %1?").arg(toQt(path)), detail, {tr("Delete"), tr("Cancel")}, 1) != 0)
        return;
    QFile file(toQt(m_workspace->document().files().root() / path));
    if (!file.moveToTrash())
        showFailure(m_window, tr("It could not be moved to the trash."), {{path}, file.errorString().toStdString()});
    m_index->lookAgain();
}

void AssetCommands::relinkFound()
{
    for (const ProjectIndex::Relink& each : std::vector(m_index->relinks())) {
        if (!each.found.empty()
            && !perform(FileMove::planRelink(m_workspace->document().files(), each.missing, each.found)))
            return;
    }
}

bool AssetCommands::perform(const Result<FileMove>& move)
{
    if (move && !m_code->saveAll())
        return false;
    if (const Result<> done = move ? m_workspace->moveFile(*move) : move.error(); !done) {
        showFailure(m_window, tr("Nothing was changed."), done.error());
        return false;
    }
    m_code->followMove([&move](const std::string& path) { return move->follow(path); });
    return true;
}

void AssetCommands::askToRelink(const std::string& missing)
{
    const ProjectFiles& files = m_workspace->document().files();
    FileDialog dialog(m_window, tr("Find %1").arg(toQt(missing)), QFileDialog::ExistingFile, toQt(files.root()));
    if (const QString file = dialog.choose().value(0); !file.isEmpty())
        perform(FileMove::planRelink(files, missing, files.relative(toPath(file))));
}

void AssetCommands::toggleSound(const std::string& path)
{
    if (std::exchange(m_heard, path) == path && isPlayingSound())
        return m_audition->stop();
    if (const Result<> playing = m_audition->play(m_workspace->document().files().root() / path); !playing)
        m_workspace->reportFailure({{path}, playing.error().message});
}

} // namespace kiln
