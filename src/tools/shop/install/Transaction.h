#pragma once

#include "tools/shop/Job.h"
#include "tools/shop/format/Formats.h"

#include <QLockFile>

#include <filesystem>

namespace kiln::shop {

/// Replaces packages' folders and the lock file together, or not at all.
///
/// All is first written into a hidden folder of the project. A journal there then names the packages, their folders are
/// swapped by renames, and last the new lock file is renamed into place. If the process dies before that rename, the
/// next Transaction swaps them back.
class Transaction {
public:
    static constexpr const char* workFolder = ".kiln-shop";

    explicit Transaction(std::filesystem::path project);
    /// Takes back what was not committed.
    ~Transaction();
    Transaction(const Transaction&) = delete;
    Transaction& operator=(const Transaction&) = delete;

    /// Shuts other processes out, and takes back what a dead one has left. Gives what the user should know of that.
    Result<StringList> begin();

    /// The folder will hold these files, and those of its present ones that are `kept`. With neither, it goes.
    Result<> stage(const std::string& name, const Files& files, const StringList& kept, const Job& job);
    /// A lock that holds nothing leaves no file.
    Result<> commit(const Lock& lock);

private:
    Result<StringList> settle() const;
    Result<> takeBack(const std::string& name, bool hasNew, StringList& notes) const;

    std::filesystem::path m_project;
    std::filesystem::path m_work;
    QLockFile m_guard;
    bool m_hasBegun = false;
    std::map<std::string, bool> m_staged; ///< Whether each has a new folder.
};

} // namespace kiln::shop
