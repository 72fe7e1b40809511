#include "gui/editor/team/Teamwork.h"

#include "core/base/Text.h"
#include "core/files/FileIo.h"
#include "gui/editor/QtText.h"
#include "gui/editor/Sheet.h"
#include "gui/editor/Workspace.h"
#include "gui/editor/files/FileCommands.h"
#include "gui/editor/viewport/Viewpoint.h"
#include "link/team/Guest.h"
#include "link/team/Host.h"
#include "tools/merge/Reconcile.h"

#include <QPointer>
#include <QSettings>
#include <QTimer>

#include <ranges>

namespace kiln {
namespace {

constexpr const char* teamNameSetting = "team/name";
constexpr int arrivalPauseMilliseconds = 50;

} // namespace

Teamwork::Teamwork(Workspace& workspace, Viewpoint& viewpoint, FileCommands& files, QObject* parent)
    : QObject(parent)
    , m_workspace(&workspace)
    , m_viewpoint(&viewpoint)
    , m_files(&files)
{
    connect(&workspace, &Workspace::sharedTabClosing, this, &Teamwork::leave);
    connect(&workspace, &Workspace::selectionChanged, this, &Teamwork::tellOutlook);
    connect(&viewpoint, &Viewpoint::changed, this, &Teamwork::tellOutlook);
    connect(&workspace, &Workspace::saved, this, [this] {
        if (m_workspace->showsShared())
            m_session->noteSaved();
    });
}

Teamwork::~Teamwork()
{
    m_workspace->endSharing();
}

QString Teamwork::userName()
{
    return QSettings()
        .value(teamNameSetting, qEnvironmentVariable("USER", qEnvironmentVariable("USERNAME")))
        .toString();
}

void Teamwork::setUserName(const QString& name)
{
    QSettings().setValue(teamNameSetting, name);
}

QColor Teamwork::colorOf(const team::Person& person)
{
    // The golden angle keeps neighbours far apart, and the start keeps the first few from the selection's orange.
    return QColor::fromHsv(static_cast<int>((185U + 137U * static_cast<unsigned>(person.number)) % 360U), 150, 245);
}

Result<> Teamwork::share(const QString& address)
{
    const Result<Address> place =
        address.trimmed().isEmpty() ? Address() : Address::parse(address.trimmed().toStdString(), Address::Use::Listen);
    if (!place)
        return place.error();
    leave();
    m_files->saver().pickUpOutsideChanges(); // Guests start from the file.
    if (!m_workspace->changedOnDisk().empty())
        return Error{{m_workspace->changedOnDisk().front()}, "this has changed on disk; save or reload it first"};
    Sheet& sheet = m_workspace->beginSharing();
    Result<std::unique_ptr<team::Host>> host =
        team::Host::start(sheet.document, sheet.history, *place, userName().toStdString());
    if (!host) {
        m_workspace->endSharing();
        return host.error();
    }
    adopt(std::move(*host));
    return {};
}

Result<> Teamwork::join(const QString& invitation, const std::filesystem::path& folder)
{
    const Result<team::Invitation> read = team::Invitation::parse(invitation.toStdString());
    Result<std::unique_ptr<team::Guest>> guest =
        read ? team::Guest::join(*read, folder, userName().toStdString()) : read.error();
    if (!guest)
        return guest.error();
    leave();
    team::Guest& joining = **guest;
    // Queued, since opening may ask a question.
    connect(
        &joining, &team::Guest::sceneArrived, &joining,
        [this, &joining](const QString& file) { openArrivedScene(joining, file); }, Qt::QueuedConnection);
    adopt(std::move(*guest));
    return {};
}

void Teamwork::leave()
{
    endWith({});
}

QStringList Teamwork::invitations() const
{
    QStringList texts;
    if (const auto* host = qobject_cast<const team::Host*>(session())) {
        for (const team::Invitation& invitation : host->invitations())
            texts << toQt(invitation.text());
    }
    return texts;
}

StringList Teamwork::heldCode() const
{
    return m_session ? m_session->heldCode() : StringList();
}

QString Teamwork::status() const
{
    if (!m_session)
        return m_ending;
    const auto files = static_cast<int>(m_session->awaitedFiles());
    const auto edits = static_cast<int>(m_session->pendingEdits());
    if (m_session->state() == team::Session::State::Reconnecting) {
        return tr("The host is out of reach. Work on: your edits are kept, and sent when it is back.")
               + (edits > 0 ? tr(" Waiting: %1.").arg(edits) : QString());
    }
    if (files > 0)
        return files == 1 ? tr("Receiving a file…") : tr("Receiving %1 files…").arg(files);
    if (m_session->state() != team::Session::State::Working)
        return tr("Joining…");
    const QString scene = toQt(m_session->scene());
    if (m_session->others().empty())
        return tr("Sharing %1. Send the invitation to those who should join.").arg(scene);
    return tr("Editing %1 together.").arg(scene);
}

void Teamwork::lookWith(const team::Person& person)
{
    const float distance = glm::distance(person.eye, person.pivot);
    if (distance < 1e-4f)
        return;
    m_viewpoint->steer([&](EditorCamera& camera) {
        camera.adopt(View::lookingAt(person.eye, person.pivot));
        camera.reach(distance / camera.distance());
    });
}

void Teamwork::adopt(std::unique_ptr<team::Session> session)
{
    m_session = std::move(session);
    m_session->isInHand = [this](ObjectId root) {
        const auto isBelow = [&](ObjectId id) { return m_workspace->scene().isWithin(id, root); };
        return m_workspace->showsShared() && !m_workspace->inScratch() && m_workspace->history().inGesture()
               && (root.empty() || std::ranges::any_of(m_workspace->selection(), isBelow));
    };
    m_session->reconcile = reconcile;
    connect(m_session.get(), &team::Session::edited, m_workspace, &Workspace::showSharedEdits);
    connect(m_session.get(), &team::Session::noticed, this, &Teamwork::report);
    connect(m_session.get(), &team::Session::filesArrived, this, &Teamwork::withdrawMissing);

    auto* arrivalPause = new QTimer(m_session.get());
    arrivalPause->setSingleShot(true);
    arrivalPause->setInterval(arrivalPauseMilliseconds);
    connect(m_session.get(), &team::Session::filesArrived, arrivalPause, qOverload<>(&QTimer::start));
    connect(arrivalPause, &QTimer::timeout, m_workspace, &Workspace::reloadAssets);

    // Queued, since a session that has ended is deleted.
    connect(
        m_session.get(), &team::Session::changed, this,
        [this] {
            if (m_session && m_session->state() == team::Session::State::Ended) {
                return endWith(
                    (m_workspace->isSharing() ? tr("The session is over: %1.") : tr("You have not joined: %1."))
                        .arg(toQt(m_session->trouble())));
            }
            emit changed();
        },
        Qt::QueuedConnection);
    tellOutlook();
    emit changed();
    emit began();
}

void Teamwork::openArrivedScene(team::Guest& guest, const QString& file)
{
    const QPointer<team::Guest> stillThere(&guest);
    const bool mayOpen = m_files->confirmLeaving();
    if (!stillThere)
        return;
    const Result<> opened = mayOpen ? m_workspace->open(toPath(file)) : Error();
    if (!opened)
        return endWith(toQt(opened.error().text()));
    Sheet& sheet = m_workspace->beginSharing();
    guest.attach(sheet.document, sheet.history);
    tellOutlook();
    for (const Error& notice : std::exchange(m_earlyNotices, {}))
        report(notice);
}

void Teamwork::report(const Error& notice)
{
    if (!m_workspace->isSharing())
        m_earlyNotices.push_back(notice);
    emit m_workspace->reported({Severity::Warning, notice.location, notice.message});
    emit noticed();
}

/// An edit that names a new file comes a moment before the file does.
void Teamwork::withdrawMissing(const std::vector<std::string>& paths)
{
    m_workspace->diagnostics().withdrawIf([&paths](const Diagnostic& each) {
        return std::ranges::any_of(paths, [&each](const std::string& path) {
            return each.text().find(concat(path, ": ", noSuchFile)) != std::string::npos;
        });
    });
}

void Teamwork::tellOutlook()
{
    if (!m_workspace->showsShared() || !m_session)
        return;
    const View view = m_viewpoint->projection().view();
    const EditorCamera& camera = m_viewpoint->camera();
    const glm::vec3 eye = m_viewpoint->isThroughSceneCamera() ? view.position() : camera.eye();
    m_session->setOutlook(eye, eye + view.forward() * camera.distance(), m_workspace->selection());
}

void Teamwork::endWith(const QString& why)
{
    m_session.reset();
    m_workspace->endSharing();
    m_earlyNotices.clear();
    m_ending = why;
    emit changed();
}

} // namespace kiln
