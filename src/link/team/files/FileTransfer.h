#pragma once

#include "link/team/files/ProjectFolder.h"

#include <deque>

namespace kiln::team {

class SecureLine;

/// Moves files both ways over one line, in pieces, so that edits pass between them. It sends only what the project
/// shares, and takes only what it has asked for.
class FileTransfer : public QObject {
    Q_OBJECT

public:
    /// It belongs to the line.
    FileTransfer(SecureLine& line, ProjectFolder& folder);

    /// Asks for those that the folder lacks.
    void fetch(const Hashes& files);
    std::size_t awaitedCount() const { return m_awaited.size(); }

    /// Gets each file that has come whole.
    std::function<void(std::unique_ptr<Arrival>)> onArrival;

private:
    void receive(const Chunk& chunk);
    void sendMore();

    SecureLine* m_line;
    ProjectFolder* m_folder;
    std::deque<std::string> m_awaited; ///< In the order in which they will come.
    std::unique_ptr<Arrival> m_arrival;
    bool m_isSkipping = false; ///< The first that is awaited has failed.
    std::deque<std::string> m_owed;
    QFile m_leaving;
};

} // namespace kiln::team
