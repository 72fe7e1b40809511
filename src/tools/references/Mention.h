#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Kiln's files, shaders, QML and scripts all put paths in quotes, so one reader finds them in all, and a change to a
// path leaves every other byte as it was. A path that is put together in play is not found.

namespace kiln {

class FileSet;

/// A piece of one file's text that may name another file.
struct Mention {
    /// What a path starts from.
    enum class Base {
        Project,
        User,   ///< The folder of the file that has it.
        Module, ///< It is a function's name, such as "enemies.boss.think".
    };

    struct Target {
        std::string file; ///< From the project's folder.
        Base base = Base::Project;
        bool exists = true;
    };

    std::size_t begin = 0;
    std::string written;
    int line = 0;
    char quote = 0;        ///< None in a model's files.
    bool isNeeded = true;  ///< False in a comment, a script and the like, where it may well be no path.
    bool isSealed = false; ///< It is inside a binary file, and cannot be changed.

    /// Empty if it names no file, or one of Kiln's library. `user` is the path of the file that has it.
    std::optional<Target> resolve(const std::string& user, const FileSet& files) const;
    /// How `user` has to write it to name `file`.
    std::string spell(const std::string& user, const std::string& file, Base base) const;
};

/// Whether a file of this name can name others.
bool mayMentionFiles(std::string_view path);
/// In the order of the bytes, and none overlaps another.
std::vector<Mention> findMentions(std::string_view user, std::string_view bytes);

} // namespace kiln
