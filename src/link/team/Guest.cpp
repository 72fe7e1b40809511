#include "link/team/Guest.h"

#include "core/base/Diagnostics.h"
#include "core/base/Text.h"
#include "core/files/FileIo.h"
#include "core/files/ForeignFiles.h"
#include "core/formats/SceneFile.h"
#include "core/project/Project.h"
#include "core/scene/History.h"
#include "link/team/Conforming.h"
#include "link/team/files/FileTransfer.h"

#include <QTimer>

#include <algorithm>

namespace kiln::team {
namespace {

constexpr int redialMilliseconds = 1000;
/// A line that breaks in the middle of the handshake looks like a refusal.
constexpr int refusalsToGiveUp = 3;

/// Whether a project that is called `title` may come into the folder.
Result<> checkFolder(const std::filesystem::path& folder, const std::optional<std::string>& title)
{
    std::error_code ignored;
    if (!std::filesystem::exists(folder / Project::fileName, ignored)) {
        // Hidden files may be left from a try that was cut short, or be an empty repository.
        const bool isEmpty =
            std::ranges::all_of(std::filesystem::directory_iterator(folder, ignored),
                                [](const auto& each) { return each.path().filename().string().starts_with('.'); });
        return isEmpty ? Result<>() : Error{{folder.string()}, "this folder holds other files; choose a new one"};
    }
    Diagnostics faults;
    const Result<Project> own = Project::open(folder, faults);
    if (title && own && own->settings.title != *title)
        return Error{{folder.string()},
                     concat("this is the project '", own->settings.title, "', and the host shares '", *title,
                            "'; choose a new folder")};
    return {};
}

} // namespace

Result<std::unique_ptr<Guest>> Guest::join(const Invitation& invitation, const std::filesystem::path& folder,
                                           const std::string& name)
{
    if (const Result<> supported = SecureLine::checkSupport(); !supported)
        return supported.error();
    std::error_code fault;
    const std::filesystem::path root = ProjectFiles(folder).root();
    if (std::filesystem::exists(root, fault) && !std::filesystem::is_directory(root, fault))
        return Error{{folder.string()}, "this is a file, and the project needs a folder"};
    if (const Result<> fits = checkFolder(root, {}); !fits)
        return fits.error();
    return std::unique_ptr<Guest>(new Guest(invitation, root, name));
}

Guest::Guest(Invitation invitation, const std::filesystem::path& folder, const std::string& name)
    : Session(folder, name)
    , m_invitation(std::move(invitation))
{
    dial();
}

Guest::~Guest()
{
    if (!m_line)
        return;
    propose();
    m_line->send(Farewell{});
}

void Guest::attach(Document& document, History& history)
{
    m_replica.emplace(document, history);
}

void Guest::noteSaved()
{
    Session::noteSaved();
    std::optional<std::string> ordered;
    if (pendingEdits() > 0) {
        m_replica->lift();
        ordered = canonicalText(m_replica->document().scene());
        finishEdits();
    }
    if (const Result<> noted = m_unsent->noteSaved(ordered); !noted)
        emit noticed(noted.error());
}

std::size_t Guest::awaitedFiles() const
{
    return m_line ? m_transfer->awaitedCount() : 0;
}

void Guest::work()
{
    readInbox();
    if (m_stage == Stage::Fetching && (m_replica || awaitedFiles() == 0)) {
        m_stage = Stage::Opening;
        if (!m_replica)
            emit sceneArrived(QString::fromStdString((m_folder.root() / m_scene).generic_string()));
    }
    if (m_stage == Stage::Opening && m_replica) {
        m_stage = Stage::CatchingUp;
        m_line->send(Ready{});
    }
    propose();
    if (m_stage == Stage::InStep && takeOutlookChange())
        m_line->send(Presence{{m_me}});
}

void Guest::shareOwn(const StringList& paths)
{
    Offer offer;
    for (const std::string& path : paths) {
        m_unsentFiles.insert(path);
        offer.files[path] = m_folder.index().hashOf(path);
    }
    if (m_stage != Stage::Connecting)
        m_line->send(offer);
}

void Guest::dial()
{
    m_line.reset(new SecureLine(m_invitation));
    m_transfer = new FileTransfer(*m_line, m_folder);
    m_transfer->onArrival = [this](std::unique_ptr<Arrival> arrival) {
        if (const std::string path = arrival->path; !followsOrder(path) && m_folder.land(std::move(arrival)))
            takeLanded({path});
    };
    connect(m_line.get(), &SecureLine::opened, this, [this] { m_line->send(Hello{protocol, m_me.name, m_token}); });
    connect(m_line.get(), &SecureLine::received, this, [this](const Message& message) {
        if (!std::holds_alternative<Chunk>(message))
            m_inbox.push_back(message);
    });
    connect(m_line.get(), &SecureLine::lost, this,
            [this](const QString& why, bool isRefusal) { lose(why.toStdString(), isRefusal); });
}

void Guest::lose(const std::string& why, bool isRefusal)
{
    readInbox();
    const auto farewell =
        std::ranges::find_if(m_inbox, [](const Message& each) { return std::holds_alternative<Farewell>(each); });
    if (farewell != m_inbox.end())
        return end(std::get<Farewell>(*farewell).why);
    if (state() == State::Ended)
        return;
    const std::string place = concat(m_invitation.machine, ':', m_invitation.port);
    m_refusals = isRefusal ? m_refusals + 1 : 0;
    if (m_refusals >= (m_replica ? refusalsToGiveUp : 1))
        return end(concat(place, " does not accept this invitation; it is mistyped, or from an earlier session"));
    if (!m_replica)
        return end(concat("cannot reach ", place, ": ", why));
    m_line.reset();
    m_inbox.clear();
    m_stage = Stage::Connecting;
    setState(State::Reconnecting, why);
    QTimer::singleShot(redialMilliseconds, this, &Guest::dial);
}

void Guest::end(std::string why)
{
    m_line.reset();
    m_stage = Stage::Connecting;
    setState(State::Ended, std::move(why));
}

void Guest::readInbox()
{
    while (m_line && !m_inbox.empty() && handle(m_inbox.front()))
        m_inbox.pop_front();
    finishEdits();
}

bool Guest::handle(const Message& message)
{
    if (const auto* farewell = std::get_if<Farewell>(&message)) {
        end(farewell->why);
    } else if (const auto* welcome = std::get_if<Welcome>(&message); welcome && m_stage == Stage::Connecting) {
        if (!m_folder.index().isComplete())
            return false;
        takeWelcome(*welcome);
    } else if (const auto* offer = std::get_if<Offer>(&message); offer && m_stage != Stage::Connecting) {
        takeOffer(offer->files);
    } else if (const auto* snapshot = std::get_if<Snapshot>(&message); snapshot && m_stage == Stage::CatchingUp) {
        if (isInHand && isInHand({}))
            return false;
        takeSnapshot(*snapshot);
    } else if (const auto* step = std::get_if<Step>(&message); step && m_stage == Stage::InStep) {
        if (step->author != m_me.number && mustWait(step->edits))
            return false;
        takeStep(*step);
    } else if (const auto* presence = std::get_if<Presence>(&message)) {
        setOthers(presence->people);
    }
    return true;
}

void Guest::takeWelcome(const Welcome& welcome)
{
    if (!m_replica) {
        if (const Result<> fits = checkFolder(m_folder.root(), welcome.title); !fits)
            return end(fits.error().text());
        if (!checkForeignPath(welcome.scene) || assetKindOf(welcome.scene) != AssetKind::Scene)
            return end(concat("the host shares '", welcome.scene, "', which is no scene inside a project"));
        m_scene = welcome.scene;
        m_unsent.emplace(m_folder.root(), m_scene, m_invitation);
    }
    m_me.number = welcome.number;
    m_stage = Stage::Fetching;

    // What was written here while the line was down is the newer.
    Hashes files = welcome.files;
    StringList newer;
    for (const std::string& path : std::exchange(m_unsentFiles, {})) {
        if (auto theirs = files.extract(path); !theirs || theirs.mapped() != m_folder.index().hashOf(path))
            newer.push_back(path);
    }
    shareOwn(newer);
    // The project's file comes first, so that a folder is known for the project's even if the rest is cut short.
    if (auto project = files.extract(std::string(Project::fileName)))
        takeOffer({{project.key(), project.mapped()}});
    takeOffer(std::move(files));
}

void Guest::takeOffer(Hashes files)
{
    for (const auto& [path, hash] : files)
        m_unsentFiles.erase(path);
    std::erase_if(files, [this](const auto& file) { return followsOrder(file.first); });
    m_transfer->fetch(files);
}

void Guest::takeSnapshot(const Snapshot& snapshot)
{
    Document wanted(m_replica->document().files(), {});
    for (const Edit& branch : snapshot.branches) {
        const Result<Edit> added = std::holds_alternative<AddObjects>(branch) ? wanted.apply(branch) : Error();
        if (!added)
            return end("the host's scene cannot be used here: " + added.error().message);
    }
    finishEdits();
    if (snapshot.settled == m_lastProposal)
        m_replica->confirm();
    else
        m_replica->withdraw();
    m_replica->lift();
    conformScene(m_replica->document(), wanted.scene(), [this](const Edit& edit) { std::ignore = applyTheirs(edit); });
    takeTrackedFiles(snapshot.files);
    finishEdits();
    redoUnsentWork();
    m_stage = Stage::InStep;
    setState(State::Working);
}

void Guest::redoUnsentWork()
{
    const std::optional<UnsentWork::Versions> left = m_unsent->take();
    if (!left || !reconcile)
        return;
    const Document& document = m_replica->document();
    const std::optional<std::string> both = reconcile(m_scene, left->base, canonicalText(document.scene()), left->own);
    Diagnostics ignored;
    const Result<Scene> merged = both ? parseScene(*both, m_scene, ignored) : Error();
    if (!merged)
        return;
    History& history = m_replica->history();
    history.beginGesture();
    conformScene(document, *merged, [&history](const Edit& edit) { std::ignore = history.apply("Catch Up", {edit}); });
    history.endGesture();
    emit edited();
    emit noticed({{m_scene}, "the edits that you saved while the host was out of reach have been merged in"});
}

void Guest::takeStep(const Step& step)
{
    if (step.author == m_me.number) {
        m_replica->confirmAs(step.edits);
        for (const std::string& what : step.dropped)
            emit noticed({{m_scene}, "an edit of yours no longer fits: " + what});
    } else {
        for (const Edit& edit : step.edits) {
            // A file that comes with the step need not have been here for its edits.
            if (const Result<> applied = applyTheirs(edit); !applied && step.files.empty())
                emit noticed(
                    {applied.error().location, "a team mate's edit does not fit here: " + applied.error().message});
        }
    }
    for (const std::string& notice : step.notices)
        emit noticed({{}, notice});
    takeTrackedFiles(step.files);
}

void Guest::takeTrackedFiles(const Texts& files)
{
    for (const auto& [path, text] : files) {
        if (const Result<> editable = checkEditable(path); !editable) {
            emit noticed(editable.error());
            continue;
        }
        m_tracked.insert(path);
        m_unsentFiles.erase(path);
        m_replica->lift();
        const auto isAlike = [&document = m_replica->document(), &path, &text] {
            const Result<std::string> own = editedText(document, path);
            return own && *own == text;
        };
        if (!isAlike())
            conformFile(m_replica->document(), path, text,
                        [this](const Edit& edit) { std::ignore = applyTheirs(edit); });
        if (isAlike())
            continue;
        m_folder.land(path, text);
        forgetEdits(path, false);
    }
}

void Guest::propose()
{
    if (m_stage != Stage::InStep || m_replica->awaitsAnswer() || pendingEdits() == 0)
        return;
    Proposal proposal = m_replica->propose();
    proposal.number = ++m_lastProposal;
    for (const Edit& edit : proposal.edits) {
        const std::string path = pathSetBy(edit);
        if (path.empty() || m_tracked.contains(path) || proposal.files.contains(path) || !checkEditable(path))
            continue;
        if (Result<std::string> text = readText(m_folder.root() / path))
            proposal.files[path] = std::move(*text);
    }
    m_line->send(proposal);
}

/// Whether the file changes only through Steps, so that a copy of the host's would be out of order.
bool Guest::followsOrder(const std::string& path) const
{
    return m_replica && (path == m_scene || m_tracked.contains(path));
}

} // namespace kiln::team
