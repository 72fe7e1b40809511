#pragma once

#include "core/base/Result.h"
#include "core/reflect/Value.h"

#include <QColor>
#include <QObject>

#include <filesystem>
#include <memory>

namespace kiln {

class FileCommands;
class Viewpoint;
class Workspace;

namespace team {
class Guest;
class Session;
struct Person;
} // namespace team

/// Ties a session of shared editing to the workspace.
class Teamwork : public QObject {
    Q_OBJECT

public:
    Teamwork(Workspace& workspace, Viewpoint& viewpoint, FileCommands& files, QObject* parent);
    ~Teamwork() override;

    /// What the user last went by, or else their account's name.
    static QString userName();
    static void setUserName(const QString& name);
    static QColor colorOf(const team::Person& person);

    /// Hosts the scene in front. `address` is "[MACHINE:]PORT" or "MACHINE", or empty for every network.
    Result<> share(const QString& address);
    /// Returns at once. The shared scene opens when the project has come into `folder`.
    Result<> join(const QString& invitation, const std::filesystem::path& folder);
    /// The scene stays open as it is.
    void leave();

    /// Null unless it is joining, working or reconnecting.
    team::Session* session() const { return m_session.get(); }
    /// Only a host has any.
    QStringList invitations() const;
    /// The files that team mates have sent, and that wait outside the project for the user's trust.
    StringList heldCode() const;
    /// How the session stands, or why the last one ended by itself.
    QString status() const;

    /// Moves the view to where that person looks from.
    void lookWith(const team::Person& person);

signals:
    void began();
    void changed();
    /// The console has something that the user should read.
    void noticed();

private:
    void adopt(std::unique_ptr<team::Session> session);
    void openArrivedScene(team::Guest& guest, const QString& file);
    void report(const Error& notice);
    void withdrawMissing(const std::vector<std::string>& paths);
    void tellOutlook();
    void endWith(const QString& why);

    Workspace* m_workspace;
    Viewpoint* m_viewpoint;
    FileCommands* m_files;
    std::unique_ptr<team::Session> m_session;
    std::vector<Error> m_earlyNotices; ///< From before the scene opens, which empties the console.
    QString m_ending;
};

} // namespace kiln
