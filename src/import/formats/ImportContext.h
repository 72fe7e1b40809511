#pragma once

#include "core/assets/Importer.h"
#include "import/formats/FileSearch.h"
#include "import/formats/Rejection.h"
#include "import/formats/TextScan.h"

#include <functional>

namespace kiln {

/// What every reader needs while it imports one file: the files that it names, warnings and progress.
class ImportContext {
public:
    struct NamedFile {
        std::filesystem::path path;
        std::string bytes;
    };

    ImportContext(std::filesystem::path file, std::function<void(float)> onProgress);

    const std::filesystem::path& file() const { return m_file; }
    Location location(int line = 0) const { return {m_file.string(), line}; }

    /// Says each warning once.
    void warn(const Location& location, std::string_view message);

    /// Starts a stage of the work, which runs until the import is `end` done.
    void beginStage(float end);
    /// Reports how much of the stage is done. A worker that goes long without calling this is taken to hang.
    void advance(std::size_t done, std::size_t total);

    /// Finds and reads the file that `referrer` names. `role` is for messages, such as "texture".
    Result<NamedFile> readNamed(std::string_view role, std::string_view reference, const Location& referrer);

    /// Both give null after a warning if the image is missing or damaged. A named file is decoded once.
    std::shared_ptr<const Image> namedImage(std::string_view reference, const Location& referrer);
    std::shared_ptr<const Image> embeddedImage(std::string_view name, std::string_view bytes);

    /// Image::placeholder(), shared by all that use it.
    const std::shared_ptr<const Image>& placeholder();

    ImportedModel finish(Model model);

private:
    Result<std::filesystem::path> find(std::string_view role, std::string_view reference, const Location& referrer);
    std::shared_ptr<const Image> decode(const Result<std::string>& bytes, std::string_view name,
                                        const Location& referrer);

    std::filesystem::path m_file;
    std::function<void(float)> m_onProgress;
    float m_stageBegin = 0.0f;
    float m_stageEnd = 0.0f;
    float m_done = 0.0f;
    FileSearch m_search;
    std::vector<Error> m_warnings;
    std::vector<std::filesystem::path> m_dependencies;
    std::map<std::filesystem::path, std::shared_ptr<const Image>> m_namedImages;
    std::shared_ptr<const Image> m_placeholder;
};

} // namespace kiln
