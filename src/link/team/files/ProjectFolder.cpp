#include "link/team/files/ProjectFolder.h"

#include "core/base/Text.h"
#include "core/files/FileIo.h"
#include "core/files/ForeignFiles.h"

#include <QDateTime>

namespace kiln::team {

namespace fs = std::filesystem;

namespace {

bool holdsCode(Arrival& arrival)
{
    return mayHoldCode(arrival.path) || !arrival.file.seek(0)
           || readsAsQml(arrival.file.read(qmlOpeningSize).toStdString());
}

} // namespace

ProjectFolder::ProjectFolder(fs::path root, std::function<void(const Error&)> tell)
    : m_root(std::move(root))
    , m_tell(std::move(tell))
    , m_index(m_root)
{}

StringList ProjectFolder::takeOwnChanges()
{
    StringList paths = m_index.poll();
    std::erase_if(paths, [this](const std::string& path) {
        const auto received = m_received.find(path);
        return received != m_received.end() && received->second == m_index.hashOf(path);
    });
    for (const std::string& path : paths)
        m_received.erase(path);
    return paths;
}

bool ProjectFolder::lacks(const std::string& path, const QByteArray& hash) const
{
    const auto held = m_held.find(path);
    return (held == m_held.end() ? m_index.hashOf(path) : held->second->hash.result()) != hash;
}

Result<std::unique_ptr<Arrival>> ProjectFolder::begin(const std::string& path) const
{
    if (const Result<fs::path> place = placeInside(m_root, path); !place)
        return place.error();
    const Result<fs::path> folder = hiddenFolder(".kiln/incoming");
    if (!folder)
        return folder.error();
    auto arrival = std::make_unique<Arrival>();
    arrival->path = path;
    arrival->file.setFileTemplate(QString::fromStdString((*folder / "XXXXXXXX").generic_string()));
    if (!arrival->file.open())
        return Error{{path}, "cannot be received: " + arrival->file.errorString().toStdString()};
    return arrival;
}

bool ProjectFolder::land(std::unique_ptr<Arrival> arrival)
{
    const std::string path = arrival->path;
    m_held.erase(path);
    if (m_index.isCurrent(path) && m_index.hashOf(path) == arrival->hash.result())
        return false;
    Result<> done;
    if (!arrival->file.flush() || arrival->file.error() != QFile::NoError) {
        done = Error{{path}, "cannot be received: " + arrival->file.errorString().toStdString()};
    } else if (!m_trustsCode && holdsCode(*arrival)) {
        m_held[path] = std::move(arrival);
        return false;
    } else {
        done = replace(*arrival);
    }
    if (!done)
        m_tell(done.error());
    return static_cast<bool>(done);
}

bool ProjectFolder::land(const std::string& path, const std::string& bytes)
{
    Result<std::unique_ptr<Arrival>> arrival = begin(path);
    if (!arrival) {
        m_tell(arrival.error());
        return false;
    }
    const QByteArray whole = QByteArray::fromStdString(bytes);
    (*arrival)->file.write(whole);
    (*arrival)->hash.addData(whole);
    return land(std::move(*arrival));
}

StringList ProjectFolder::heldCode() const
{
    StringList paths;
    for (const auto& [path, arrival] : m_held)
        paths.push_back(path);
    return paths;
}

StringList ProjectFolder::trustCode()
{
    m_trustsCode = true;
    StringList landed;
    for (auto& [path, arrival] : std::exchange(m_held, {})) {
        if (land(std::move(arrival)))
            landed.push_back(path);
    }
    return landed;
}

Result<> ProjectFolder::replace(Arrival& arrival)
{
    const Result<fs::path> place = placeInside(m_root, arrival.path);
    if (!place)
        return place.error();
    if (Result<> kept = keepOwnVersion(arrival.path); !kept)
        return kept;
    arrival.file.setPermissions(QFile::ReadOwner | QFile::WriteOwner | QFile::ReadGroup | QFile::ReadOther);
    // Through its own rename(), since a QTemporaryFile keeps its file open, and on Linux it has no name until asked.
    const QString staged = arrival.file.fileName() + ".whole";
    if (!arrival.file.rename(staged))
        return Error{{arrival.path}, "cannot be received: " + arrival.file.errorString().toStdString()};
    std::error_code fault;
    fs::create_directories(place->parent_path(), fault);
    if (!fault)
        fs::rename(staged.toStdString(), *place, fault);
    if (fault)
        return Error{{arrival.path}, "cannot be received: " + fault.message()};
    m_received[arrival.path] = arrival.hash.result();
    m_index.note(arrival.path, arrival.hash.result());
    return {};
}

Result<fs::path> ProjectFolder::hiddenFolder(const std::string& path) const
{
    std::error_code fault;
    if (fs::create_directories(m_root / path, fault); fault)
        return Error{{path}, "cannot be made: " + fault.message()};
    if (const fs::path rules = m_root / path / ".gitignore"; !fs::exists(rules, fault))
        std::ignore = writeAtomically(rules, "*\n");
    return m_root / path;
}

Result<> ProjectFolder::keepOwnVersion(const std::string& path) const
{
    std::error_code fault;
    const auto received = m_received.find(path);
    const bool isTheirs =
        received != m_received.end() && m_index.isCurrent(path) && received->second == m_index.hashOf(path);
    if (isTheirs || !fs::is_regular_file(m_root / path, fault))
        return {};
    const Result<std::string> bytes = readBytes(m_root / path);
    const Result<std::string> copy = bytes ? keep(path, *bytes) : bytes;
    if (!copy)
        return Error{{path}, "was not replaced, since your version could not be kept: " + copy.error().message};
    m_tell({{path}, "a team mate's version has replaced yours, which is kept as " + *copy});
    return {};
}

Result<std::string> ProjectFolder::keep(const std::string& path, std::string_view bytes) const
{
    if (const Result<fs::path> folder = hiddenFolder(std::string(replacedFolder)); !folder)
        return folder.error();
    const std::string time = QDateTime::currentDateTime().toString("yyyy-MM-dd HH.mm.ss.zzz").toStdString();
    std::string copy = concat(replacedFolder, '/', time, '/', path);
    std::error_code ignored;
    fs::create_directories((m_root / copy).parent_path(), ignored);
    if (const Result<> written = writeAtomically(m_root / copy, bytes); !written)
        return written.error();
    return copy;
}

} // namespace kiln::team
