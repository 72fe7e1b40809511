#pragma once

#include "link/team/Invitation.h"
#include "link/team/SecureLine.h"
#include "link/team/Session.h"
#include "link/team/UnsentWork.h"

namespace kiln::team {

class FileTransfer;

/// An editor that has joined a Host. It keeps trying to get back to one that it has lost.
class Guest final : public Session {
    Q_OBJECT

public:
    /// The host's project comes into `folder`, which must be new, empty, or a copy of that project.
    static Result<std::unique_ptr<Guest>> join(const Invitation& invitation, const std::filesystem::path& folder,
                                               const std::string& name);
    ~Guest() override;

    /// The answer to sceneArrived(). Both must outlive it.
    void attach(Document& document, History& history);

    void noteSaved() override;
    std::size_t awaitedFiles() const override;

signals:
    /// The project is there. Open this scene, and then call attach().
    void sceneArrived(const QString& file);

private:
    /// How far the present line has come.
    enum class Stage { Connecting, Fetching, Opening, CatchingUp, InStep };

    Guest(Invitation invitation, const std::filesystem::path& folder, const std::string& name);

    void work() override;
    void shareOwn(const StringList& paths) override;

    void dial();
    void lose(const std::string& why, bool isRefusal);
    void end(std::string why);
    void readInbox();
    /// Returns false if the message has to wait.
    bool handle(const Message& message);
    void takeWelcome(const Welcome& welcome);
    void takeOffer(Hashes files);
    void takeSnapshot(const Snapshot& snapshot);
    void redoUnsentWork();
    void takeStep(const Step& step);
    void takeTrackedFiles(const Texts& files);
    void propose();
    bool followsOrder(const std::string& path) const;

    Invitation m_invitation;
    std::string m_token = Invitation::newSecret();
    OwnedLine m_line;
    FileTransfer* m_transfer = nullptr;
    Stage m_stage = Stage::Connecting;
    std::deque<Message> m_inbox;
    std::optional<UnsentWork> m_unsent; ///< From when the scene is known.
    int m_refusals = 0;                 ///< In a row.
    std::int64_t m_lastProposal = 0;
    std::set<std::string> m_unsentFiles; ///< Written here, and not yet heard of from the host.
};

} // namespace kiln::team
