#pragma once

#include "tools/git/Remote.h"

#include <QObject>

class QWidget;

namespace kiln {

/// One fetch or push, on a thread of its own. Destroying it cancels that at once: the thread may be waiting for a
/// silent server, so it is left to end by itself.
class GitTransfer : public QObject {
public:
    using Work = Result<> (*)(const git::Repository&, const git::TransferHooks&);

    /// Dialogs belong to `window`. `done` may destroy this.
    GitTransfer(const std::filesystem::path& folder, Work work, std::function<void(const Result<>&)> done,
                QWidget* window);
    ~GitTransfer() override;

    /// Empty until the size is known.
    std::optional<int> percent() const;

private:
    struct Shared;

    std::shared_ptr<Shared> m_shared;
};

} // namespace kiln
