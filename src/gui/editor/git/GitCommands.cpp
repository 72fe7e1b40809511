#include "gui/editor/git/GitCommands.h"

#include "core/base/Text.h"
#include "core/files/FileIo.h"
#include "core/formats/SceneFile.h"
#include "gui/editor/QtText.h"
#include "gui/editor/Workspace.h"
#include "gui/editor/git/GitSession.h"
#include "gui/editor/git/OpenFiles.h"
#include "gui/editor/widgets/Controls.h"
#include "gui/editor/widgets/dialogs/Dialogs.h"
#include "gui/editor/widgets/dialogs/FormDialog.h"
#include "tools/git/Commits.h"
#include "tools/git/RestoreObject.h"
#include "tools/git/Setup.h"
#include "tools/merge/InstanceNames.h"

namespace kiln {
namespace {

template <class T> Result<QString> sayIfDone(const Result<T>& result, const QString& words)
{
    return result ? Result<QString>(words) : result.error();
}

Result<QString> tellOfMerge(const Result<git::MergeOutcome>& outcome)
{
    if (!outcome)
        return outcome.error();
    switch (*outcome) {
    case git::MergeOutcome::UpToDate: return GitCommands::tr("There was nothing new.");
    case git::MergeOutcome::FastForward: return GitCommands::tr("The new commits are here.");
    case git::MergeOutcome::Committed: return GitCommands::tr("Merged and committed.");
    case git::MergeOutcome::Unfinished: break;
    }
    return QString(); // The dock's banner tells the rest.
}

} // namespace

GitCommands::GitCommands(Workspace& workspace, OpenFiles& files, GitSession& session, QWidget* window, QObject* parent)
    : QObject(parent)
    , m_workspace(&workspace)
    , m_files(&files)
    , m_session(&session)
    , m_window(window)
{
    connect(&session, &GitSession::stateChanged, this, [this] {
        if (m_session->state().presence != GitState::Presence::Unknown)
            return;
        cancelTransfer(); // Another project is open.
        if (!m_isBusy)
            setActivity({}, false);
    });
}

void GitCommands::cancelTransfer()
{
    if (std::exchange(m_transfer, nullptr))
        finish(tr("Cancelled."), {});
}

void GitCommands::startRepository()
{
    setActivity(tr("Starting a repository…"), true);
    m_session->run(
        [folder = m_session->folder()] {
            const Result<git::Repository> repository = git::Repository::create(folder);
            const Result<> registered = repository ? git::registerDriver(*repository) : repository.error();
            return sayIfDone(registered ? git::addProjectFiles(folder) : registered, tr("Ready for the first commit."));
        },
        [this](const Result<QString>& result) { finish(result, tr("The repository could not be started.")); });
}

void GitCommands::setUp()
{
    perform(tr("Setting up…"), tr("Git could not be set up."),
            [folder = m_session->folder()](const git::Repository& repository) {
                const Result<> registered = git::hasDriver(repository) ? Result<>() : git::registerDriver(repository);
                return sayIfDone(registered && !git::hasProjectFiles(folder) ? git::addProjectFiles(folder)
                                                                             : registered,
                                 tr("The git command now merges scenes by object."));
            });
}

void GitCommands::commit(const StringList& paths, const QString& message)
{
    std::optional<git::Identity> identity;
    if (!m_session->state().hasIdentity) {
        const auto answers = askForFields(m_window, tr("Who Are You?"),
                                          tr("Each commit names its author, for all who get this repository to see."),
                                          {{tr("Name")}, {tr("E-mail")}}, tr("Commit"));
        if (!answers)
            return;
        identity = {answers->at(0).toStdString(), answers->at(1).toStdString()};
    }
    if (!m_files->saveAll())
        return;
    setActivity(tr("Committing…"), true);
    m_session->runInRepository(
        [paths, identity, text = message.toStdString()](const git::Repository& repository) {
            const Result<> known = identity ? git::setIdentity(repository, *identity) : Result<>();
            return sayIfDone(known ? git::commit(repository, paths, text) : known.error(), tr("Committed."));
        },
        [this](const Result<QString>& result) {
            if (result)
                emit committed();
            finish(result, tr("Nothing was committed."));
        });
}

void GitCommands::createBranch()
{
    const auto answers =
        askForFields(m_window, tr("New Branch"), tr("It starts from where you are, and your changes come along."),
                     {{tr("Name")}}, tr("Create"));
    if (!answers)
        return;
    perform(tr("Making a branch…"), tr("The branch could not be made."),
            [name = answers->at(0)](const git::Repository& repository) {
                return sayIfDone(git::createBranch(repository, name.toStdString()), tr("You are on %1.").arg(name));
            });
}

void GitCommands::switchTo(const git::Branch& branch)
{
    if (!prepareToChangeFiles())
        return;
    perform(tr("Switching…"), tr("You are still on the same branch."), [branch](const git::Repository& repository) {
        return sayIfDone(git::switchBranch(repository, branch), tr("Switched to %1.").arg(toQt(branch.name)));
    });
}

void GitCommands::merge(const git::Branch& branch)
{
    if (!prepareToChangeFiles())
        return;
    perform(tr("Merging…"), tr("%1 was not merged.").arg(toQt(branch.name)),
            [branch](const git::Repository& repository) {
                return tellOfMerge(git::merge(repository, branch.reference()));
            });
}

void GitCommands::abortMerge()
{
    if (askUser(m_window, tr("Abort the merge?"),
                tr("The files that it changed go back to your last commit. What you have done in them since the merge "
                   "began is lost."),
                {tr("Abort Merge"), tr("Cancel")}, 1)
            != 0
        || !prepareToChangeFiles())
        return;
    perform(tr("Aborting…"), tr("The merge could not be aborted."), [](const git::Repository& repository) {
        return sayIfDone(git::abortMerge(repository), tr("The merge was aborted."));
    });
}

void GitCommands::settle(const ListedFile& file, git::Choice choice)
{
    const QString name = toQt(file.shown);
    const QString question = choice == git::Choice::Mine     ? tr("Use your version of %1?")
                             : choice == git::Choice::Theirs ? tr("Use their version of %1?")
                                                             : tr("Merge %1 again, by object?");
    if (askUser(m_window, question.arg(name),
                tr("That replaces the whole file, with anything that you have done in it since the merge began."),
                {tr("Replace"), tr("Cancel")})
            != 0
        || !prepareToChangeFiles())
        return;
    perform(tr("Replacing…"), tr("%1 could not be replaced.").arg(name),
            [path = file.path, choice](const git::Repository& repository) {
                return sayIfDone(git::settle(repository, path, choice), {});
            });
}

void GitCommands::restoreFile(const ListedFile& file, const std::string& revision, const QString& version)
{
    const QString name = toQt(file.shown);
    if (askUser(m_window, tr("Restore %1 as it was %2?").arg(name, version),
                tr("Its changes since then are taken out, and if it did not exist then, it is removed. A copy of what "
                   "it holds now is kept in the repository's .git folder."),
                {tr("Restore"), tr("Cancel")}, 1)
            != 0
        || !prepareToChangeFiles())
        return;
    perform(tr("Restoring…"), tr("%1 could not be restored.").arg(name),
            [path = file.path, revision, name](const git::Repository& repository) -> Result<QString> {
                const Result<std::filesystem::path> copy = git::restoreFile(repository, revision, path);
                if (!copy)
                    return copy.error();
                return copy->empty() ? tr("Restored %1.").arg(name)
                                     : tr("Restored %1. What it held is in %2").arg(name, toQt(*copy));
            });
}

void GitCommands::restoreObject(const ListedFile& file, ObjectId object, const std::string& revision)
{
    const auto read = [file, revision](const git::Repository& repository) -> Result<Scene> {
        const auto bytes = repository.bytesAt(revision, file.path);
        if (!bytes)
            return bytes.error();
        Diagnostics ignored;
        return *bytes ? parseScene(decodeText(**bytes), file.shown, ignored) : Scene();
    };
    const auto restore = [this, object, path = file.shown, folder = m_session->folder()](const Result<Scene>& then) {
        const QString whatFailed = tr("The object could not be restored.");
        if (!then || m_workspace->inScratch())
            return finish(then ? Error{{}, "the game is running; stop it first"} : then.error(), whatFailed);
        if (folder != m_session->folder() || !m_files->showScene(path))
            return finish(QString(), {});
        const Edits edits = git::restoreObject(m_workspace->scene(), *then, object);
        if (edits.empty())
            return finish(tr("It already is as it was then."), {});
        Scene holder = then->find(object) ? *then : m_workspace->scene();
        nameInstances(holder);
        const QString label = toQt(holder.find(object)->label());
        if (!m_workspace->apply(tr("Restore %1").arg(label), edits))
            return finish(Error{{path}, "it does not fit the scene as it is now; the console says why"}, whatFailed);
        if (m_workspace->scene().find(object))
            m_workspace->select({object});
        finish(tr("Restored %1. Undo takes that back.").arg(label), {});
    };
    setActivity(tr("Restoring…"), true);
    m_session->runInRepository(read, restore);
}

void GitCommands::chooseRemote()
{
    askForRemote([this] { finish(tr("The remote is set."), {}); });
}

void GitCommands::fetch()
{
    exchange(tr("Fetching…"), tr("Nothing was fetched."), git::fetch, [this] { finish(tr("Fetched."), {}); });
}

void GitCommands::pull()
{
    const QString whatFailed = tr("Nothing was pulled.");
    exchange(tr("Pulling…"), whatFailed, git::fetch, [this, whatFailed] {
        // Only now, since the user could go on working during the transfer.
        if (!prepareToChangeFiles())
            return finish(tr("Fetched, but not merged."), {});
        perform(tr("Merging…"), whatFailed,
                [](const git::Repository& repository) { return tellOfMerge(git::mergeFetched(repository)); });
    });
}

void GitCommands::push()
{
    exchange(tr("Pushing…"), tr("The push did not go through."), git::push, [this] { finish(tr("Pushed."), {}); });
}

/// Git protects only what is on disk.
bool GitCommands::prepareToChangeFiles()
{
    if (m_workspace->inScratch()) {
        showFailure(m_window, tr("The game is running."),
                    {{}, tr("Stop it first: it is using the files.").toStdString()});
        return false;
    }
    if (m_workspace->isSharing()) {
        showFailure(m_window, tr("Others are editing a scene with you."),
                    {{}, tr("Leave the session first: the scene cannot be read again during one.").toStdString()});
        return false;
    }
    commitTyping();
    const StringList unsaved = m_files->unsaved();
    return unsaved.empty()
           || (askUser(m_window, tr("Save your changes first?"),
                       tr("There are unsaved edits in %1.").arg(toQt(join(unsaved, ", "))), {tr("Save"), tr("Cancel")})
                   == 0
               && m_files->saveAll());
}

void GitCommands::perform(const QString& activity, const QString& whatFailed, Work work)
{
    setActivity(activity, true);
    m_session->runInRepository(std::move(work), [this, whatFailed, before = m_files->stamps(),
                                                 folder = m_session->folder()](const Result<QString>& result) {
        if (folder == m_session->folder()) // Even a failure may have changed some files.
            m_files->pickUpChanges(before);
        finish(result, whatFailed);
    });
}

void GitCommands::exchange(const QString& activity, const QString& whatFailed, GitTransfer::Work work,
                           const std::function<void()>& next)
{
    const auto start = [this, activity, whatFailed, work, next] {
        const auto done = [this, whatFailed, next](const Result<>& result) {
            m_transfer.release()->deleteLater(); // This call comes through it.
            if (result)
                next();
            else
                finish(result.error(), whatFailed);
        };
        m_transfer = std::make_unique<GitTransfer>(m_session->folder(), work, done, m_window);
        setActivity(activity, true);
    };
    if (m_session->state().remote.name.empty())
        askForRemote(start);
    else
        start();
}

void GitCommands::askForRemote(const std::function<void()>& next)
{
    const auto answers = askForFields(
        m_window, tr("Remote"), tr("Where the team's copy of the repository is: an HTTPS or SSH address, or a folder."),
        {{tr("Address"), toQt(m_session->state().remote.url)}}, tr("Set"));
    if (!answers)
        return;
    setActivity(tr("Setting the remote…"), true);
    m_session->runInRepository([url = answers->at(0).toStdString()](
                                   const git::Repository& repository) { return git::setRemoteUrl(repository, url); },
                               [this, next, folder = m_session->folder()](const Result<>& result) {
                                   if (result && folder == m_session->folder())
                                       next();
                                   else
                                       finish(sayIfDone(result, {}), tr("The remote was not set."));
                               });
}

void GitCommands::setActivity(const QString& activity, bool isBusy)
{
    m_activity = activity;
    m_isBusy = isBusy;
    emit activityChanged();
}

void GitCommands::finish(const Result<QString>& result, const QString& whatFailed)
{
    m_session->refresh();
    setActivity(result ? *result : QString(), false);
    if (!result)
        showFailure(m_window, whatFailed, result.error());
}

} // namespace kiln
