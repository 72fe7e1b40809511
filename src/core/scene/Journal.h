#pragma once

#include "core/scene/Edit.h"

#include <filesystem>
#include <fstream>
#include <map>

namespace kiln {

/// Writes a document's edits to a file as they are finished, so that they outlast the program.
///
/// The file has four counted texts (a signature, the project's folder, the scene's path and the scene as it was saved)
/// and then a line for each edit. A line "unsaved" or "saved" ends each step, and what follows the last is ignored.
class Journal {
public:
    /// What a journal's file holds.
    struct Content {
        std::filesystem::path root;
        std::string scene; ///< Empty if it had no file.
        std::string savedText;
        Edits edits;
        bool isUnsaved = false; ///< Otherwise the edits cancel out.
    };

    explicit Journal(std::filesystem::path file) : m_file(std::move(file)) {}
    /// Removes the file.
    ~Journal() { restart({}); }
    Journal(const Journal&) = delete;
    Journal& operator=(const Journal&) = delete;

    /// Forgets all that it has. Nothing is written until a step ends unsaved.
    void restart(Content start);
    void add(const Edit& edit);
    /// Ends a step. After a failure it is silent until restart().
    Result<> commit(bool isUnsaved);

    static Result<Content> read(const std::filesystem::path& file);

private:
    std::filesystem::path m_file;
    std::ofstream m_stream;
    Content m_pending; ///< What is not written yet.
    /// Where among the pending edits a value is set, so that a drag leaves one line and not hundreds.
    std::map<std::string, std::size_t> m_places;
    bool m_hasFailed = false;
};

} // namespace kiln
