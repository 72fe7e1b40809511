#pragma once

#include "core/scene/EditRelations.h"

#include <filesystem>
#include <fstream>
#include <map>

namespace kiln {

class Diagnostics;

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

    /// `diagnostics` has a warning for as long as the file cannot be written.
    Journal(std::filesystem::path file, Diagnostics& diagnostics) : m_file(std::move(file)), m_diagnostics(&diagnostics)
    {}
    ~Journal() { removeFile(); }
    Journal(const Journal&) = delete;
    Journal& operator=(const Journal&) = delete;

    /// Forgets all that it has. Nothing is written until a step ends unsaved.
    void restart(Content start);
    void add(const Edit& edit);
    /// Ends a step. What cannot be written is tried again with each later step.
    void commit(bool isUnsaved);

    static Result<Content> read(const std::filesystem::path& file);

private:
    bool writeOut();
    void removeFile();

    std::filesystem::path m_file;
    Diagnostics* m_diagnostics;
    std::ofstream m_stream;
    Content m_pending; ///< What no step has ended yet.
    /// Where among the pending edits a value is set, so that a drag leaves one line and not hundreds.
    std::map<ValuePlace, std::size_t> m_places;
    std::string m_unwritten;      ///< The steps that the file has had no room for.
    std::uintmax_t m_written = 0; ///< Bytes.
};

} // namespace kiln
