#include "tools/shop/install/Transaction.h"

#include "core/base/Text.h"
#include "core/files/FileIo.h"
#include "core/files/ForeignFiles.h"
#include "core/project/PackageFolders.h"
#include "core/scene/ObjectId.h"
#include "core/system/System.h"

#include <algorithm>

namespace kiln::shop {
namespace {

namespace fs = std::filesystem;

// In the work folder, beside each package's NAME.new and NAME.old. The journal has a line for each package: "+NAME" if
// it gets a folder, and otherwise "-NAME".
constexpr const char* journalName = "journal";
constexpr const char* nextLockName = "lock";

bool isThere(const fs::path& path)
{
    std::error_code ignored;
    return fs::exists(fs::symlink_status(path, ignored));
}

Result<> moveTo(const fs::path& from, const fs::path& to)
{
    std::error_code fault;
    if (fs::create_directories(to.parent_path(), fault); !fault)
        fs::rename(from, to, fault);
    return fault ? Error{{from.string()}, concat("cannot be moved to ", to.string(), ": ", fault.message())}
                 : Result<>();
}

bool hasFileNewerThan(const fs::path& folder, const fs::path& mark)
{
    std::error_code ignored;
    const fs::file_time_type time = fs::last_write_time(mark, ignored);
    return std::ranges::any_of(fs::recursive_directory_iterator(folder, ignored), [&](const fs::directory_entry& each) {
        return each.is_regular_file(ignored) && each.last_write_time(ignored) > time;
    });
}

} // namespace

Transaction::Transaction(fs::path project)
    : m_project(std::move(project))
    , m_work(m_project / workFolder)
    , m_guard(QString::fromStdString(m_work.string() + ".busy"))
{
    m_guard.setStaleLockTime(0); // Only the death of its process frees it.
}

Transaction::~Transaction()
{
    if (m_hasBegun)
        static_cast<void>(settle()); // If this fails, the journal stays, and the next begin() says why.
}

Result<StringList> Transaction::begin()
{
    os::surviveFileSizeLimit();
    if (!m_guard.tryLock()) {
        return Error{{m_project.string()},
                     m_guard.error() == QLockFile::LockFailedError
                         ? "another Kiln is changing this project's packages"
                         : "cannot be written: it is read-only, or its disk is full"};
    }
    Result<StringList> notes = settle();
    m_hasBegun = static_cast<bool>(notes);
    return notes;
}

Result<> Transaction::stage(const std::string& name, const Files& files, const StringList& kept, const Job& job)
{
    const fs::path folder = m_work / (name + ".new");
    m_staged[name] = !files.empty() || !kept.empty();
    const auto failure = [&name](const std::string& path, const std::string& cause) {
        return Error{{concat(folderOfPackage(name), '/', path)}, cause};
    };
    std::error_code fault;
    for (double done = 0; const auto& [path, bytes] : files) {
        if (job.isCancelled())
            return cancellation();
        job.tell("Writing " + name, done++ / static_cast<double>(files.size()));
        if (std::ranges::binary_search(kept, path))
            continue;
        if (fs::create_directories((folder / path).parent_path(), fault); fault)
            return failure(path, "cannot be written: " + fault.message());
        if (const Result<> written = writeAtomically(folder / path, bytes); !written)
            return failure(path, written.error().message);
    }
    for (const std::string& path : kept) {
        if (fs::create_directories((folder / path).parent_path(), fault); !fault)
            fs::copy(m_project / folderOfPackage(name) / path, folder / path, fs::copy_options::copy_symlinks, fault);
        if (fault)
            return failure(path, "cannot be kept: " + fault.message());
    }
    return {};
}

Result<> Transaction::commit(const Lock& lock)
{
    std::string journal;
    for (const auto& [name, hasNew] : m_staged)
        journal += concat(hasNew ? '+' : '-', name, '\n');
    std::error_code ignored;
    fs::create_directories(m_work, ignored);
    Result<> written = writeAtomically(m_work / nextLockName, lock.text());
    if (written)
        written = writeAtomically(m_work / journalName, journal);
    if (!written)
        return Error{{Lock::fileName}, written.error().message};
    for (const auto& [name, hasNew] : m_staged) {
        const fs::path home = m_project / folderOfPackage(name);
        if (const Result<> moved = isThere(home) ? moveTo(home, m_work / (name + ".old")) : Result<>(); !moved)
            return moved;
        if (const Result<> moved = hasNew ? moveTo(m_work / (name + ".new"), home) : Result<>(); !moved)
            return moved;
    }
    Result<> committed = moveTo(m_work / nextLockName, m_project / Lock::fileName);
    if (committed && lock.shops.empty() && lock.packages.empty())
        fs::remove(m_project / Lock::fileName, ignored);
    return committed;
}

/// Each step may be repeated, so this too may be cut short.
Result<StringList> Transaction::settle() const
{
    StringList notes;
    std::error_code ignored;
    if (!isThere(m_work))
        return notes;
    if (fs::is_symlink(m_work, ignored))
        return Error{{workFolder}, "this is a link, where Kiln needs a folder; remove it"};
    if (isThere(m_work / journalName) && isThere(m_work / nextLockName)) {
        const Result<std::string> journal = readText(m_work / journalName);
        if (!journal)
            return journal.error();
        notes.emplace_back("An earlier change to the packages was cut short, and has been taken back.");
        for (const std::string_view line : split(*journal, '\n')) {
            if (line.empty())
                continue;
            if (const Result<> back = takeBack(std::string(line.substr(1)), line.front() == '+', notes); !back)
                return back.error();
        }
    }
    std::error_code fault;
    if (fs::remove(m_work / journalName, fault); !fault)
        fs::remove_all(m_work, fault);
    if (fault)
        return Error{{workFolder}, "cannot be removed: " + fault.message()};
    if (fs::is_directory(fs::symlink_status(m_project / packagesFolder, ignored)))
        fs::remove(m_project / packagesFolder, ignored); // Only if it is empty.
    return notes;
}

Result<> Transaction::takeBack(const std::string& name, bool hasNew, StringList& notes) const
{
    const Result<> isName = checkPackageName(name);
    const Result<fs::path> home = isName ? placeInside(m_project, folderOfPackage(name)) : isName.error();
    if (!home)
        return Error{{concat(workFolder, '/', journalName)}, home.error().message};
    const fs::path fresh = m_work / (name + ".new");
    const fs::path old = m_work / (name + ".old");
    if (hasNew && !isThere(fresh) && isThere(*home)) {
        if (hasFileNewerThan(*home, m_work / journalName)) {
            const std::string aside = folderOfPackage(concat('.', name, '-', generateObjectId()));
            std::error_code fault;
            fs::copy(*home, m_project / aside, fs::copy_options::recursive | fs::copy_options::copy_symlinks, fault);
            if (fault)
                return Error{{aside}, "cannot be written: " + fault.message()};
            notes.push_back(concat("What you have since changed in ", name, " is kept in ", aside, '.'));
        }
        if (const Result<> moved = moveTo(*home, fresh); !moved)
            return moved;
    }
    return isThere(old) ? moveTo(old, *home) : Result<>();
}

} // namespace kiln::shop
