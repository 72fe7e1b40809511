#pragma once

#include "core/base/Address.h"
#include "link/team/Invitation.h"
#include "link/team/SecureLine.h"
#include "link/team/Session.h"

#include <list>

class QTcpServer;

namespace kiln::team {

class FileTransfer;

/// The editor whose document is the true one. It puts everyone's edits in order.
class Host final : public Session {
    Q_OBJECT

public:
    static constexpr std::size_t mostGuests = 16;

    /// The scene must have a file in a project. With no machine in `address`, it listens on every network, and with no
    /// port, on the usual one or else any. The document and the history must outlive it.
    static Result<std::unique_ptr<Host>> start(Document& document, History& history, const Address& address,
                                               const std::string& name);
    ~Host() override;

    /// One for each address of this machine, the likeliest first.
    std::vector<Invitation> invitations() const;

    std::size_t awaitedFiles() const override;

private:
    /// What outlasts a guest's line.
    struct Member {
        Person person;
        std::int64_t settled = 0; ///< The last Proposal that was applied.
    };

    struct Visitor {
        OwnedLine line;
        FileTransfer* transfer = nullptr;
        Member* member = nullptr; ///< Null until it has been welcomed.
        std::deque<Message> inbox;
        bool isReady = false;
    };

    Host(Document& document, History& history, const std::string& name, std::string title);

    void work() override;
    void shareOwn(const StringList& paths) override;
    void takeLanded(const StringList& paths) override;

    void accept(qintptr descriptor);
    void readInbox(Visitor& visitor);
    /// Returns false if the message has to wait.
    bool handle(Visitor& visitor, const Message& message);
    void welcome(Visitor& visitor, const Hello& hello);
    void sendSnapshot(Visitor& visitor);
    void order(Member& member, const Proposal& proposal);
    /// If someone has changed the text since `base`, the edit that keeps both changes.
    Edit reconciled(Edit edit, const std::string& base, Step& step);
    void publishOwnEdits();
    void publish(Step step);
    void publishPeople();
    void sendToReady(const Message& message);

    QTcpServer* m_server;
    std::string m_title;
    std::string m_secret = Invitation::newSecret();
    std::map<std::string, Member> m_members; ///< By token.
    std::list<Visitor> m_visitors;           ///< One with no line has gone, and is removed in work().
    bool m_peopleHaveChanged = false;
};

} // namespace kiln::team
