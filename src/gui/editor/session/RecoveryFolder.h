#pragma once

#include <QLockFile>

#include <filesystem>
#include <vector>

namespace kiln {

/// One editor's share of the folder of journals, in the user's data folder. A lock tells other editors that it lives.
class RecoveryFolder {
public:
    struct Abandoned {
        std::filesystem::path journal;
        std::filesystem::path root;
        std::string scene;
    };

    RecoveryFolder();

    std::filesystem::path journalFile(int tab) const;

    /// The journals with unsaved edits whose editors have gone, newest first. Those with none are removed.
    static std::vector<Abandoned> abandoned();

private:
    QString m_name;
    QLockFile m_lock;
};

} // namespace kiln
