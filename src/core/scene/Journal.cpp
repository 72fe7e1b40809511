#include "core/scene/Journal.h"

#include "core/base/Diagnostics.h"
#include "core/base/Text.h"
#include "core/files/FileIo.h"
#include "core/formats/InlineCodec.h"

namespace kiln {
namespace {

constexpr std::string_view journalSignature = "Kiln journal, format 1";
constexpr std::string_view unsavedMark = "unsaved";
constexpr std::string_view savedMark = "saved";

std::optional<std::string_view> takeJournalLine(std::string_view& text)
{
    const std::size_t end = text.find('\n');
    if (end == std::string_view::npos)
        return {};
    return std::exchange(text, text.substr(end + 1)).substr(0, end);
}

std::optional<std::string> takeCounted(std::string_view& text)
{
    const std::optional<std::int64_t> size = parseInteger(takeJournalLine(text).value_or(""));
    if (!size || *size < 0 || *size >= std::ssize(text))
        return {};
    return std::string(std::exchange(text, text.substr(*size + 1)).substr(0, *size));
}

} // namespace

void Journal::removeFile()
{
    m_stream = {};
    std::error_code ignored;
    std::filesystem::remove(m_file, ignored);
}

void Journal::restart(Content start)
{
    removeFile();
    if (!m_unwritten.empty())
        m_diagnostics->withdraw(m_file.string());
    m_pending = std::move(start);
    m_places.clear();
    m_unwritten.clear();
    m_written = 0;
}

void Journal::add(const Edit& edit)
{
    if (const std::optional<ValuePlace> value = placeSetBy(edit); !value) {
        m_places.clear();
    } else if (const auto [place, isNew] = m_places.try_emplace(*value, m_pending.edits.size()); !isNew) {
        m_pending.edits[place->second] = edit;
        return;
    }
    m_pending.edits.push_back(edit);
}

void Journal::commit(bool isUnsaved)
{
    const bool wasBehind = !m_unwritten.empty();
    const bool hasBegun = m_written > 0 || wasBehind;
    if (m_pending.edits.empty() || (!isUnsaved && !hasBegun))
        return;
    if (!hasBegun) {
        const std::string root = m_pending.root.string();
        for (const std::string_view text :
             std::array<std::string_view, 4>{journalSignature, root, m_pending.scene, m_pending.savedText})
            m_unwritten += concat(text.size(), '\n', text, '\n');
    }
    for (const Edit& edit : m_pending.edits)
        m_unwritten += encode(edit) + '\n';
    m_unwritten += concat(isUnsaved ? unsavedMark : savedMark, '\n');
    m_pending = {};
    m_places.clear();

    if (!writeOut())
        m_diagnostics->warning(
            {{m_file.string()}, "cannot be written, so a crash would lose the edits since the last save"});
    else if (wasBehind)
        m_diagnostics->withdraw(m_file.string());
}

bool Journal::writeOut()
{
    if (!m_stream.is_open()) {
        std::error_code ignored; // Opening or writing fails too.
        std::filesystem::create_directories(m_file.parent_path(), ignored);
        std::filesystem::resize_file(m_file, m_written, ignored); // A failed write may have left half a line.
        m_stream.open(m_file, std::ios::binary | std::ios::app);
    }
    if (!(m_stream << m_unwritten << std::flush)) {
        m_stream = {};
        return false;
    }
    m_written += std::exchange(m_unwritten, {}).size();
    return true;
}

Result<Journal::Content> Journal::read(const std::filesystem::path& file)
{
    const Result<std::string> bytes = readBytes(file);
    if (!bytes)
        return bytes.error();
    std::string_view text = *bytes;
    const std::array head{takeCounted(text), takeCounted(text), takeCounted(text), takeCounted(text)};
    if (head[0] && head[0] != journalSignature)
        return Error{{file.string()}, "this is not a journal of this version of Kiln"};
    if (!head[0] || !head[1] || !head[2] || !head[3]) // The first step was cut off.
        return Content();

    Content content{*head[1], *head[2], *head[3]};
    std::size_t finished = 0;
    while (const std::optional<std::string_view> line = takeJournalLine(text)) {
        if (line == unsavedMark || line == savedMark) {
            finished = content.edits.size();
            content.isUnsaved = line == unsavedMark;
        } else if (Result<Edit> edit = decodeEdit(*line)) {
            content.edits.push_back(std::move(*edit));
        } else {
            break;
        }
    }
    content.edits.resize(finished);
    return content;
}

} // namespace kiln
