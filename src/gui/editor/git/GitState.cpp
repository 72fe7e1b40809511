#include "gui/editor/git/GitState.h"

#include "core/base/Text.h"
#include "core/files/FileIo.h"
#include "core/files/FileWatch.h"
#include "tools/git/Commits.h"
#include "tools/git/Setup.h"
#include "tools/merge/Merge.h"

namespace kiln {
namespace {

struct TwoVersions {
    std::string before;
    std::string after;
};

Result<TwoVersions> versionsOf(const git::Repository& repository, const ListedFile& file, const std::string& from,
                               const std::string& to)
{
    const auto before = repository.bytesAt(from, file.path);
    const auto after = file.unsavedText ? std::optional(*file.unsavedText)
                       : to.empty()     ? repository.bytesOnDisk(file.path)
                                        : repository.bytesAt(to, file.path);
    if (!before || !after)
        return (before ? after : before).error();
    return TwoVersions{before->value_or(""), after->value_or("")};
}

void findChanges(ListedFile& file, const git::Repository& repository, const std::string& from, const std::string& to)
{
    if (!isMergeable(file.path))
        return;
    const Result<TwoVersions> texts = versionsOf(repository, file, from, to);
    file.changes = std::make_shared<const Result<std::vector<Change>>>(
        texts ? changesBetween(file.shown, decodeText(texts->before), decodeText(texts->after)) : texts.error());
}

} // namespace

bool ListedFile::operator==(const ListedFile& other) const
{
    const auto key = [](const ListedFile& file) {
        return std::tuple(std::string_view(file.path), std::string_view(file.version), file.kind, file.isUnsaved,
                          file.isInMerge, file.conflict.has_value(), file.hasOpenConflict());
    };
    return key(*this) == key(other);
}

GitState GitSurveyor::survey(const std::filesystem::path& folder, const UnsavedWork& unsaved)
{
    const Result<std::optional<git::Repository>> found = git::Repository::find(folder);
    if (found && !*found)
        return {GitState::Presence::None};
    GitState state{GitState::Presence::Found};
    if (const Result<> filled = found ? fill(state, **found, unsaved) : found.error(); !filled)
        return {GitState::Presence::Unreadable, filled.error()};
    state.lacksProjectFiles = !git::hasProjectFiles(folder);
    return state;
}

Result<> GitSurveyor::fill(GitState& state, const git::Repository& repository, const UnsavedWork& unsaved)
{
    const Result<git::Head> head = git::head(repository);
    if (!head)
        return head.error();
    const auto branches = git::branches(repository);
    if (!branches)
        return branches.error();
    const auto conflicts = git::conflicts(repository);
    if (!conflicts)
        return conflicts.error();
    const bool isMerging = head->activity == git::Head::Activity::Merge;
    const auto merge = isMerging ? git::pendingMerge(repository) : git::PendingMerge();
    if (!merge)
        return merge.error();
    const auto changed = git::filesChangedSince(repository, head->commit, repository.prefix());
    if (!changed)
        return changed.error();

    std::map<std::string, ListedFile> files;
    for (const git::ChangedFile& file : *changed)
        files[file.path].kind = file.kind;
    for (const std::string& path : merge->paths) // Also those outside the project, since its commit takes them.
        files[path].isInMerge = true;
    for (const git::Conflict& conflict : *conflicts)
        files[conflict.path].conflict = conflict;
    takeUnsavedTexts(unsaved.front);
    const auto markUnsaved = [&](const std::string& path, const std::shared_ptr<const std::string>& text) {
        if (path.empty() || path.starts_with("../"))
            return;
        ListedFile& file = files[repository.prefix() + path];
        file.isUnsaved = true;
        file.unsavedText = text;
    };
    for (const std::string& path : unsaved.others)
        markUnsaved(path, nullptr);
    for (const auto& [path, text] : m_unsavedTexts)
        markUnsaved(path, text);

    for (auto& [path, file] : files) {
        file.path = path;
        describe(file, repository, head->commit);
        state.files.push_back(file);
    }
    std::ranges::stable_partition(state.files, &ListedFile::hasOpenConflict);
    m_known = std::move(files);

    state.head = *head;
    state.branches = *branches;
    state.remote = git::remoteOf(repository, head->branch);
    state.mergeMessage = merge->message;
    state.hasIdentity = git::hasIdentity(repository);
    state.lacksDriver = !git::hasDriver(repository);
    return {};
}

void GitSurveyor::takeUnsavedTexts(const std::shared_ptr<const Document>& front)
{
    if (front && !m_front.owner_before(front) && !front.owner_before(m_front))
        return;
    m_front = front;
    m_unsavedTexts.clear();
    for (auto& [path, text] : front ? front->unsavedFiles() : Document::Texts())
        m_unsavedTexts[path] = std::make_shared<const std::string>(std::move(text));
}

void GitSurveyor::describe(ListedFile& file, const git::Repository& repository, const std::string& commit) const
{
    const std::filesystem::path onDisk = repository.root() / file.path;
    file.shown = repository.shown(file.path);
    file.version = concat(commit, ' ', onDisk.string(), ' ', FileStamp::of(onDisk).text(), ' ',
                          file.unsavedText ? std::hash<std::string>()(*file.unsavedText) : 0);
    if (const auto known = m_known.find(file.path); known != m_known.end() && known->second.version == file.version)
        file.changes = known->second.changes;
    else
        findChanges(file, repository, commit, {});
}

Result<std::vector<ListedFile>> filesOfCommit(const git::Repository& repository, const std::string& parent,
                                              const std::string& commit)
{
    const auto changed = git::filesChangedBetween(repository, parent, commit, repository.prefix());
    if (!changed)
        return changed.error();
    std::vector<ListedFile> files;
    for (const git::ChangedFile& each : *changed) {
        ListedFile& file = files.emplace_back(ListedFile{each, repository.shown(each.path)});
        file.version = commit;
        findChanges(file, repository, parent, commit);
    }
    return files;
}

std::string changedLines(const git::Repository& repository, const ListedFile& file, const std::string& from,
                         const std::string& to)
{
    const Result<TwoVersions> texts = versionsOf(repository, file, from, to);
    if (!texts)
        return texts.error().text();
    if (git::isBinary(texts->before) || git::isBinary(texts->after))
        return concat("A binary file: ", texts->before.size(), " → ", texts->after.size(), " bytes");
    const Result<std::string> lines = git::lineDiff(texts->before, texts->after);
    if (!lines)
        return lines.error().text();
    return lines->empty() ? "No line differs." : *lines;
}

} // namespace kiln
