#include "link/team/Host.h"

#include "core/base/Diagnostics.h"
#include "core/base/Text.h"
#include "core/project/Project.h"
#include "link/team/Conforming.h"
#include "link/team/files/FileTransfer.h"

#include <QNetworkInterface>
#include <QNetworkProxy>
#include <QTcpServer>

#include <algorithm>

namespace kiln::team {
namespace {

/// Beyond this, the oldest connection that has not shown the secret makes room.
constexpr std::ptrdiff_t mostStrangers = 32;

class DescriptorServer final : public QTcpServer {
public:
    DescriptorServer(std::function<void(qintptr)> accept, QObject* parent)
        : QTcpServer(parent)
        , m_accept(std::move(accept))
    {
        setProxy(QNetworkProxy::NoProxy);
    }

protected:
    void incomingConnection(qintptr descriptor) override { m_accept(descriptor); }

private:
    std::function<void(qintptr)> m_accept;
};

/// Empty where the author loses nothing, as when both have removed one object.
std::string whyDropped(const Scene& scene, const Edit& edit, const Error& fault)
{
    if (std::holds_alternative<RemoveObject>(edit))
        return {};
    if (const auto* set = std::get_if<SetField>(&edit); set && !scene.find(set->object))
        return concat(set->key.text(), " = ", set->value ? set->value->toml() : "its default",
                      ", as someone has deleted the object");
    if (const auto* move = std::get_if<MoveObject>(&edit);
        move && !(scene.find(move->object) && scene.checkPlace(move->parent, {})))
        return "a move, as someone has deleted the object or its new parent";
    return fault.text();
}

} // namespace

Result<std::unique_ptr<Host>> Host::start(Document& document, History& history, const Address& address,
                                          const std::string& name)
{
    if (const Result<> supported = SecureLine::checkSupport(); !supported)
        return supported.error();
    const std::string& scene = document.scene().file;
    // Every file of the folder is sent, and a lone scene's may be the user's home.
    if (scene.empty() || !document.files().resolve(scene) || !document.files().resolve(Project::fileName))
        return Error{{scene}, "only a scene that is saved in a project can be shared"};
    Diagnostics ignored;
    const Result<Project> project = Project::open(document.files(), scene, ignored);
    if (!project)
        return project.error();

    const QString machine = QString::fromStdString(address.machine);
    const QHostAddress place = machine.isEmpty()        ? QHostAddress(QHostAddress::AnyIPv4)
                               : machine == "localhost" ? QHostAddress(QHostAddress::LocalHost)
                                                        : QHostAddress(machine);
    if (place.isNull())
        return Error{{}, concat("'", address.machine, "' is no address of this machine, such as 192.168.1.20")};
    std::unique_ptr<Host> host(new Host(document, history, name, project->settings.title));
    QTcpServer& server = *host->m_server;
    if (!server.listen(place, address.port.value_or(Invitation::usualPort)) && (address.port || !server.listen(place)))
        return Error{{}, concat("cannot listen on ", address.text(), ": ", server.errorString().toStdString())};
    return host;
}

Host::Host(Document& document, History& history, const std::string& name, std::string title)
    : Session(document.files().root(), name)
    , m_server(new DescriptorServer([this](qintptr descriptor) { accept(descriptor); }, this))
    , m_title(std::move(title))
{
    m_replica.emplace(document, history);
    m_scene = document.files().identify(document.scene().file);
    for (const auto& [path, text] : document.unsavedFiles()) {
        if (checkEditable(path))
            m_tracked.insert(path);
    }
    setState(State::Working);
}

Host::~Host()
{
    publishOwnEdits();
    for (const Visitor& visitor : m_visitors) {
        if (visitor.line)
            visitor.line->send(Farewell{m_me.name + " has stopped sharing"});
    }
}

std::vector<Invitation> Host::invitations() const
{
    QList<QHostAddress> addresses{m_server->serverAddress()};
    if (addresses.front() == QHostAddress::AnyIPv4)
        addresses = QNetworkInterface::allAddresses();
    std::ranges::stable_partition(addresses, std::not_fn(&QHostAddress::isLoopback));
    std::vector<Invitation> all;
    for (const QHostAddress& address : std::as_const(addresses)) {
        if (address.protocol() == QAbstractSocket::IPv4Protocol)
            all.push_back({m_secret, address.toString().toStdString(), m_server->serverPort()});
    }
    return all;
}

std::size_t Host::awaitedFiles() const
{
    std::size_t count = 0;
    for (const Visitor& visitor : m_visitors)
        count += visitor.line ? visitor.transfer->awaitedCount() : 0;
    return count;
}

void Host::work()
{
    publishOwnEdits();
    for (Visitor& visitor : m_visitors)
        readInbox(visitor);
    finishEdits();
    const bool haveLeft = std::erase_if(m_visitors, [](const Visitor& visitor) { return !visitor.line; }) > 0;
    if (const bool hasMoved = takeOutlookChange(); std::exchange(m_peopleHaveChanged, false) || hasMoved || haveLeft)
        publishPeople();
}

void Host::shareOwn(const StringList& paths)
{
    publishOwnEdits();
    Offer offer;
    Step step;
    for (const std::string& path : paths) {
        if (!m_tracked.contains(path)) {
            offer.files[path] = m_folder.index().hashOf(path);
            continue;
        }
        forgetEdits(path, true);
        if (Result<std::string> text = editedText(m_replica->document(), path))
            step.files[path] = std::move(*text);
    }
    if (!step.files.empty())
        publish(std::move(step));
    finishEdits();
    for (const Visitor& visitor : m_visitors) {
        if (visitor.line && visitor.member && !offer.files.empty())
            visitor.line->send(offer);
    }
}

void Host::takeLanded(const StringList& paths)
{
    shareOwn(paths);
    Session::takeLanded(paths);
}

void Host::accept(qintptr descriptor)
{
    const auto isStranger = [](const Visitor& visitor) { return visitor.line && !visitor.line->isOpen(); };
    if (std::ranges::count_if(m_visitors, isStranger) >= mostStrangers)
        std::ranges::find_if(m_visitors, isStranger)->line.reset();

    Visitor& visitor = m_visitors.emplace_back(Visitor{OwnedLine(new SecureLine(descriptor, m_secret))});
    visitor.transfer = new FileTransfer(*visitor.line, m_folder);
    visitor.transfer->onArrival = [this](std::unique_ptr<Arrival> arrival) {
        if (const std::string path = arrival->path; path != m_scene && m_folder.land(std::move(arrival)))
            takeLanded({path});
    };
    connect(visitor.line.get(), &SecureLine::received, this, [&visitor](const Message& message) {
        if (!std::holds_alternative<Chunk>(message))
            visitor.inbox.push_back(message);
    });
    connect(visitor.line.get(), &SecureLine::lost, this, [this, &visitor] {
        // What it said last still counts.
        publishOwnEdits();
        readInbox(visitor);
        finishEdits();
        visitor.line.reset();
    });
}

void Host::readInbox(Visitor& visitor)
{
    while (visitor.line && !visitor.inbox.empty() && handle(visitor, visitor.inbox.front()))
        visitor.inbox.pop_front();
}

bool Host::handle(Visitor& visitor, const Message& message)
{
    if (const auto* hello = std::get_if<Hello>(&message); hello && !visitor.member) {
        if (!m_folder.index().isComplete())
            return false;
        welcome(visitor, *hello);
    } else if (!visitor.member || std::holds_alternative<Farewell>(message)) {
        visitor.line.reset();
    } else if (std::holds_alternative<Ready>(message)) {
        sendSnapshot(visitor);
    } else if (const auto* proposal = std::get_if<Proposal>(&message); proposal && visitor.isReady) {
        if (mustWait(proposal->edits))
            return false;
        order(*visitor.member, *proposal);
    } else if (const auto* presence = std::get_if<Presence>(&message); presence && !presence->people.empty()) {
        Person& person = visitor.member->person;
        const Person& told = presence->people.front();
        person = {person.number, person.name, told.eye, told.pivot, told.selection};
        m_peopleHaveChanged = true;
    } else if (const auto* offer = std::get_if<Offer>(&message)) {
        visitor.transfer->fetch(offer->files);
    }
    return true;
}

void Host::welcome(Visitor& visitor, const Hello& hello)
{
    // A guest may notice a broken line first, and be back while the old one still counts as open.
    const auto known = m_members.find(hello.token);
    for (Visitor& other : m_visitors) {
        if (known != m_members.end() && other.member == &known->second)
            other.line.reset();
    }
    const auto present =
        std::ranges::count_if(m_visitors, [](const Visitor& each) { return each.line && each.member; });
    if (hello.version != protocol || std::cmp_greater_equal(present, mostGuests)) {
        visitor.line->send(Farewell{hello.version != protocol
                                        ? "the host has another version of Kiln; both need the same"
                                        : concat("the session is full, with ", present, " guests")});
        return visitor.line.reset();
    }
    const Person person{static_cast<int>(m_members.size()) + 1, tidyName(hello.name)};
    visitor.member = &m_members.try_emplace(hello.token, Member{person}).first->second;
    visitor.line->send(Welcome{visitor.member->person.number, m_title, m_scene, m_folder.index().hashes()});
}

void Host::sendSnapshot(Visitor& visitor)
{
    const Document& document = m_replica->document();
    Snapshot snapshot{.settled = visitor.member->settled};
    for (const ObjectId root : document.scene().children({}))
        snapshot.branches.emplace_back(branchOf(document.scene(), root));
    for (const std::string& path : m_tracked) {
        if (Result<std::string> text = editedText(document, path))
            snapshot.files[path] = std::move(*text);
    }
    visitor.line->send(snapshot);
    visitor.isReady = true;
    m_peopleHaveChanged = true;
}

void Host::order(Member& member, const Proposal& proposal)
{
    Document& document = m_replica->document();
    for (const auto& [path, text] : proposal.files) {
        if (checkEditable(path) && !document.files().resolve(path) && m_folder.land(path, text))
            emit filesArrived({path});
    }
    Step step{member.person.number};
    for (std::size_t index = 0; index < proposal.edits.size(); ++index) {
        Edit edit = fittedTo(document.scene(), proposal.edits[index]);
        if (wholeTextOf(edit) && index < proposal.bases.size())
            edit = reconciled(std::move(edit), proposal.bases[index], step);
        if (const Result<> applied = applyTheirs(edit))
            step.edits.push_back(std::move(edit));
        else if (std::string why = whyDropped(document.scene(), edit, applied.error()); !why.empty())
            step.dropped.push_back(std::move(why));
    }
    member.settled = proposal.number;
    for (const std::string& notice : step.notices)
        emit noticed({{}, notice});
    publish(std::move(step));
}

Edit Host::reconciled(Edit edit, const std::string& base, Step& step)
{
    const Document& document = m_replica->document();
    auto* field = std::get_if<SetField>(&edit);
    const SceneObject* object = field ? document.scene().find(field->object) : nullptr;
    const std::string path = field ? "object.logic" : pathSetBy(edit);
    if (field ? !object : !checkEditable(path))
        return edit;
    const Value* logic = object ? object->record.find(field->key) : nullptr;
    const Result<std::string> now = !field ? document.text(path) : textIn(logic);
    if (!now || *now == base || *now == *wholeTextOf(edit))
        return edit;

    if (std::optional<std::string> both = reconcile ? reconcile(path, base, *now, *wholeTextOf(edit)) : std::nullopt)
        return field ? Edit(SetField{field->object, field->key, *both}) : SetFileText{path, std::move(*both)};
    const Result<std::string> copy = m_folder.keep(path, *now);
    step.notices.push_back(concat("two changes to ", object ? "the logic of " + object->label() : path,
                                  " could not be merged, so the later one holds",
                                  copy ? "; the host has the earlier as " + *copy : ""));
    return edit;
}

void Host::publishOwnEdits()
{
    if (pendingEdits() == 0)
        return;
    Edits edits = m_replica->propose().edits;
    m_replica->confirm();
    // What is edited outside the project stays private.
    std::erase_if(
        edits, [this](const Edit& edit) { return !fileSetBy(edit).empty() && !checkEditable(fileSetBy(edit).text()); });
    publish({m_me.number, std::move(edits)});
}

/// A file that is edited for the first time goes along, as a guest's copy may be older or still on its way.
void Host::publish(Step step)
{
    const Document& document = m_replica->document();
    for (const Edit& edit : step.edits) {
        const std::string path = pathSetBy(edit);
        if (path.empty() || !m_tracked.insert(path).second)
            continue;
        if (Result<std::string> text = editedText(document, path))
            step.files[path] = std::move(*text);
    }
    sendToReady(std::move(step));
}

void Host::publishPeople()
{
    Presence presence{{m_me}};
    for (const Visitor& visitor : m_visitors) {
        if (visitor.isReady)
            presence.people.push_back(visitor.member->person);
    }
    sendToReady(presence);
    setOthers(std::move(presence.people));
}

void Host::sendToReady(const Message& message)
{
    const QByteArray packed = pack(message);
    for (const Visitor& visitor : m_visitors) {
        if (visitor.line && visitor.isReady)
            visitor.line->sendPacked(packed);
    }
}

} // namespace kiln::team
