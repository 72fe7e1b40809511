#include "import/formats/ImportContext.h"

#include "import/formats/ImageDecoder.h"

#include <algorithm>
#include <utility>

namespace kiln {
namespace {

Error unreadable(std::string_view role, std::string_view reference, const Location& referrer, const Error& cause)
{
    return {referrer, concat("cannot use the ", role, " '", reference, "': ", cause.message)};
}

/// Whether the last parts of the two paths are the same but for letter case, which differs somewhere.
bool differsInCase(std::filesystem::path written, std::filesystem::path found)
{
    while (written.has_filename() && lowerCase(written.filename().string()) == lowerCase(found.filename().string())) {
        if (written.filename() != found.filename())
            return true;
        written = written.parent_path();
        found = found.parent_path();
    }
    return false;
}

} // namespace

ImportContext::ImportContext(std::filesystem::path file, std::function<void(float)> onProgress)
    : m_file(std::move(file))
    , m_onProgress(std::move(onProgress))
    , m_search(m_file.parent_path().lexically_normal())
{}

void ImportContext::warn(const Location& location, std::string_view message)
{
    Error warning{location, printable(message)};
    const auto isSame = [&](const Error& said) { return said.location == location && said.message == warning.message; };
    if (std::ranges::none_of(m_warnings, isSame))
        m_warnings.push_back(std::move(warning));
}

void ImportContext::beginStage(float end)
{
    m_stageBegin = std::exchange(m_stageEnd, end);
    advance(0, 1);
}

void ImportContext::advance(std::size_t done, std::size_t total)
{
    const float share = done < total ? static_cast<float>(done) / static_cast<float>(total) : 1.0f;
    m_done = std::max(m_done, glm::mix(m_stageBegin, m_stageEnd, share));
    m_onProgress(m_done);
}

Result<std::filesystem::path> ImportContext::find(std::string_view role, std::string_view reference,
                                                  const Location& referrer)
{
    const std::filesystem::path folder = std::filesystem::path(referrer.file).parent_path();
    const std::filesystem::path written = FileSearch::literally(folder, reference);
    Result<std::filesystem::path> found = m_search.find(folder, reference);
    // A missing file counts too, so that the model is read again when it turns up.
    m_dependencies.push_back(found ? *found : written);
    if (!found)
        return unreadable(role, reference, referrer, found.error());
    if (differsInCase(written, *found)) {
        warn(referrer, concat("the ", role, " '", reference, "' differs in letter case from the file used, '",
                              found->lexically_relative(folder).generic_string(), "'"));
    }
    return found;
}

Result<ImportContext::NamedFile> ImportContext::readNamed(std::string_view role, std::string_view reference,
                                                          const Location& referrer)
{
    const Result<std::filesystem::path> path = find(role, reference, referrer);
    if (!path)
        return path.error();
    Result<std::string> bytes = readRegularFile(*path);
    if (!bytes)
        return unreadable(role, reference, referrer, bytes.error());
    return NamedFile{*path, std::move(*bytes)};
}

std::shared_ptr<const Image> ImportContext::namedImage(std::string_view reference, const Location& referrer)
{
    const Result<std::filesystem::path> path = find("texture", reference, referrer);
    if (!path) {
        warn(referrer, path.error().message);
        return nullptr;
    }
    const auto [entry, isNew] = m_namedImages.try_emplace(*path);
    if (isNew)
        entry->second = decode(readRegularFile(*path), reference, referrer);
    return entry->second;
}

std::shared_ptr<const Image> ImportContext::embeddedImage(std::string_view name, std::string_view bytes)
{
    return decode(std::string(bytes), name, location());
}

std::shared_ptr<const Image> ImportContext::decode(const Result<std::string>& bytes, std::string_view name,
                                                   const Location& referrer)
{
    m_onProgress(m_done);
    Result<Image> image = bytes ? decodeImage(*bytes) : bytes.error();
    if (image)
        return std::make_shared<const Image>(std::move(*image));
    warn(referrer, unreadable("texture", name, referrer, image.error()).message);
    return nullptr;
}

const std::shared_ptr<const Image>& ImportContext::placeholder()
{
    if (!m_placeholder)
        m_placeholder = std::make_shared<const Image>(Image::placeholder());
    return m_placeholder;
}

ImportedModel ImportContext::finish(Model model)
{
    std::ranges::sort(m_dependencies);
    m_dependencies.erase(std::ranges::unique(m_dependencies).begin(), m_dependencies.end());
    return {std::move(model), std::move(m_warnings), std::move(m_dependencies)};
}

} // namespace kiln
