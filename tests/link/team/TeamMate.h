#pragma once

#include "core/base/Diagnostics.h"
#include "core/formats/SceneFile.h"
#include "core/scene/History.h"
#include "link/team/Guest.h"
#include "link/team/Host.h"
#include "support/TempFolder.h"
#include "tools/merge/Reconcile.h"

#include <QtTest>

namespace kiln::test {

/// For a handshake, a transfer or a reconnection on a machine that is busy.
inline constexpr int teamPatienceMs = 60'000;

/// An editor with no window: a document, its history, and a session on real sockets.
struct TeamMate {
    TempFolder folder;
    std::optional<Document> document;
    std::optional<History> history;
    std::unique_ptr<team::Session> session;
    std::string notices;

    team::Invitation share()
    {
        open();
        Result<std::unique_ptr<team::Host>> host = team::Host::start(*document, *history, {"127.0.0.1", 0}, "Host");
        const team::Invitation invitation = (*host)->invitations().front();
        adopt(std::move(*host));
        return invitation;
    }

    /// Waits until it works with the others or has given up, and returns which.
    bool join(team::Invitation invitation, quint16 port = 0)
    {
        invitation.port = port != 0 ? port : invitation.port;
        Result<std::unique_ptr<team::Guest>> guest = team::Guest::join(invitation, folder.path(), "Guest");
        team::Guest* joining = guest->get();
        QObject::connect(joining, &team::Guest::sceneArrived, joining, [this, joining] {
            open();
            joining->attach(*document, *history);
        });
        adopt(std::move(*guest));
        std::ignore = QTest::qWaitFor([this] { return !is(team::Session::State::Joining); }, teamPatienceMs);
        return is(team::Session::State::Working);
    }

    bool is(team::Session::State state) const { return session->state() == state; }
    const Scene& scene() const { return document->scene(); }
    bool apply(const Edit& edit) { return static_cast<bool>(history->apply("Edit", {edit})); }

    std::string value(ObjectId id, FieldKey key) const
    {
        const Value* found = scene().find(id) ? scene().find(id)->record.find(key) : nullptr;
        return found ? found->toml() : "none";
    }

    /// All that a save would write or leave.
    std::string content() const
    {
        return canonicalText(scene()) + document->material("paint.material")->canonicalText()
               + *document->text("spin.logic");
    }

    bool save()
    {
        const bool saved = static_cast<bool>(document->save());
        session->noteSaved();
        return saved;
    }

private:
    void open()
    {
        Diagnostics ignored;
        document.emplace(*Document::open(ProjectFiles(folder.path()), "main.scene", ignored));
        history.emplace(*document);
    }

    void adopt(std::unique_ptr<team::Session> made)
    {
        session = std::move(made);
        session->reconcile = reconcile;
        QObject::connect(session.get(), &team::Session::noticed, session.get(),
                         [this](const Error& notice) { notices += notice.text() + '\n'; });
    }
};

/// Waits until nobody has an edit pending, and all have the same.
inline bool comeInStep(std::initializer_list<const TeamMate*> mates)
{
    return QTest::qWaitFor(
        [mates] {
            return std::ranges::all_of(mates, [mates](const TeamMate* mate) {
                return mate->is(team::Session::State::Working) && mate->session->pendingEdits() == 0
                       && mate->content() == (*mates.begin())->content();
            });
        },
        teamPatienceMs);
}

} // namespace kiln::test
