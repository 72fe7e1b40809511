#include "link/team/files/FileTransfer.h"

#include "core/base/Text.h"
#include "core/files/ForeignFiles.h"
#include "link/team/SecureLine.h"

namespace kiln::team {
namespace {

constexpr qint64 chunkSize = qint64{128} << 10;

} // namespace

FileTransfer::FileTransfer(SecureLine& line, ProjectFolder& folder) : QObject(&line), m_line(&line), m_folder(&folder)
{
    connect(&line, &SecureLine::drained, this, &FileTransfer::sendMore);
    connect(&line, &SecureLine::received, this, [this](const Message& message) {
        if (const auto* chunk = std::get_if<Chunk>(&message))
            return receive(*chunk);
        if (const auto* want = std::get_if<Want>(&message)) {
            m_owed.insert(m_owed.end(), want->paths.begin(), want->paths.end());
            sendMore();
        }
    });
}

void FileTransfer::fetch(const Hashes& files)
{
    Want want;
    for (const auto& [path, hash] : files) {
        if (const Result<std::filesystem::path> place = placeInside(m_folder->root(), path); !place)
            m_folder->tell(place.error());
        else if (m_folder->lacks(path, hash))
            want.paths.push_back(path);
    }
    m_awaited.insert(m_awaited.end(), want.paths.begin(), want.paths.end());
    if (!want.paths.empty())
        m_line->send(want);
}

void FileTransfer::receive(const Chunk& chunk)
{
    if (m_awaited.empty() || chunk.path != m_awaited.front())
        return;
    const auto skip = [this](const Error& why) {
        if (!std::exchange(m_isSkipping, true))
            m_folder->tell(why);
        m_arrival.reset();
    };
    if (!m_arrival && !m_isSkipping) {
        if (Result<std::unique_ptr<Arrival>> begun = m_folder->begin(chunk.path))
            m_arrival = std::move(*begun);
        else
            skip(begun.error());
    }
    if (m_arrival) {
        m_arrival->hash.addData(chunk.bytes);
        if (m_arrival->file.write(chunk.bytes) != chunk.bytes.size())
            skip({{chunk.path}, "cannot be received: " + m_arrival->file.errorString().toStdString()});
    }
    if (chunk.kind == Chunk::Kind::Failed
        || (m_arrival && std::cmp_greater(m_arrival->file.pos(), FileIndex::largestFile)))
        skip({{chunk.path},
              concat("was not received: it has gone, cannot be read, or is over ", FileIndex::largestFile >> 30,
                     " GB")});
    if (chunk.kind == Chunk::Kind::More)
        return;
    m_awaited.pop_front();
    if (!std::exchange(m_isSkipping, false))
        onArrival(std::move(m_arrival));
}

void FileTransfer::sendMore()
{
    while (!m_owed.empty() && m_line->hasRoom()) {
        Chunk chunk{m_owed.front(), Chunk::Kind::Failed};
        if (!m_leaving.isOpen() && !m_folder->index().hashOf(chunk.path).isEmpty()) {
            if (const Result<std::filesystem::path> place = placeInside(m_folder->root(), chunk.path)) {
                m_leaving.setFileName(QString::fromStdString(place->generic_string()));
                m_leaving.open(QIODevice::ReadOnly);
            }
        }
        if (m_leaving.isOpen() && std::cmp_less_equal(m_leaving.size(), FileIndex::largestFile)) {
            chunk.bytes = m_leaving.read(chunkSize);
            if (m_leaving.error() == QFile::NoError)
                chunk.kind = chunk.bytes.size() < chunkSize ? Chunk::Kind::Last : Chunk::Kind::More;
        }
        if (chunk.kind != Chunk::Kind::More) {
            m_leaving.close();
            m_owed.pop_front();
        }
        m_line->send(chunk);
    }
}

} // namespace kiln::team
