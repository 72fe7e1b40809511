#include "core/scene/Journal.h"

#include "core/base/Overloaded.h"
#include "core/base/Text.h"
#include "core/files/FileIo.h"
#include "core/files/InlineCodec.h"

namespace kiln {
namespace {

constexpr std::string_view journalSignature = "Kiln journal, format 1";
constexpr std::string_view unsavedMark = "unsaved";
constexpr std::string_view savedMark = "saved";

/// Empty for an edit that changes the tree.
std::string valueSetBy(const Edit& edit)
{
    const Overloaded name{
        [](const SetField& set) { return concat("object ", set.object, '\n', set.key.text()); },
        [](const SetMaterialField& set) { return concat("material ", set.file, '\n', set.key.text()); },
        [](const SetFileText& set) { return concat("file ", set.file); },
        [](const auto&) { return std::string(); },
    };
    return std::visit(name, edit);
}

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

void Journal::restart(Content start)
{
    m_stream = {};
    std::error_code ignored;
    std::filesystem::remove(m_file, ignored);
    m_pending = std::move(start);
    m_places.clear();
    m_hasFailed = false;
}

void Journal::add(const Edit& edit)
{
    if (m_hasFailed)
        return;
    if (std::string value = valueSetBy(edit); value.empty()) {
        m_places.clear();
    } else if (const auto [place, isNew] = m_places.try_emplace(std::move(value), m_pending.edits.size()); !isNew) {
        m_pending.edits[place->second] = edit;
        return;
    }
    m_pending.edits.push_back(edit);
}

Result<> Journal::commit(bool isUnsaved)
{
    if (m_hasFailed || m_pending.edits.empty() || (!isUnsaved && !m_stream.is_open()))
        return {};
    if (!m_stream.is_open()) {
        std::error_code ignored; // Opening fails too.
        std::filesystem::create_directories(m_file.parent_path(), ignored);
        m_stream.open(m_file, std::ios::binary);
        const std::string root = m_pending.root.string();
        for (const std::string_view text :
             std::array<std::string_view, 4>{journalSignature, root, m_pending.scene, m_pending.savedText})
            m_stream << concat(text.size(), '\n') << text << '\n';
    }
    for (const Edit& edit : m_pending.edits)
        m_stream << encode(edit) << '\n';
    m_stream << (isUnsaved ? unsavedMark : savedMark) << '\n' << std::flush;
    m_pending = {};
    m_places.clear();
    m_hasFailed = !m_stream;
    if (m_hasFailed)
        return Error{{m_file.string()}, "cannot be written, so a crash would lose the edits since the last save"};
    return {};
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
