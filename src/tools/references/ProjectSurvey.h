#pragma once

#include "core/base/Result.h"
#include "core/files/FileWatch.h"
#include "core/reflect/Value.h"
#include "tools/references/Mention.h"

#include <map>
#include <memory>

namespace kiln {

/// A project's files at one moment: what each holds, and which names which.
class ProjectSurvey {
public:
    /// Stands for the empty path in with().
    static constexpr const char* unnamedScene = "(untitled).scene";

    struct Use {
        Location user;
        std::string file;
    };

    /// Reads only the files that have changed since `earlier`. Paths are relative to `root`.
    static ProjectSurvey of(const std::filesystem::path& root, const StringList& paths, const ProjectSurvey& earlier);
    /// With the texts of files that are edited and not saved.
    ProjectSurvey with(const std::map<std::string, std::string>& unsaved) const;

    StringList paths() const;
    /// Equal for files that have the same bytes; empty if there is no such file.
    std::string contentOf(const std::string& path) const;
    /// As contentOf(), but it also changes with every file that this one needs.
    std::string contentWithNeedsOf(const std::string& path) const;

    std::vector<Use> usesOf(const std::string& path) const;
    /// The uses of files that are not there.
    const std::vector<Use>& missing() const { return m_missing; }
    /// Assets that no other file names. Code is never among them, since Kiln and QML find it by its name.
    StringList unused() const;

    bool operator==(const ProjectSurvey& other) const { return m_files == other.m_files; }

private:
    struct File {
        FileStamp stamp;
        std::string content;
        std::vector<Mention> mentions;
    };

    static File describe(const std::string& path, const std::string& bytes, FileStamp stamp);
    void link();

    std::filesystem::path m_root;
    std::map<std::string, std::shared_ptr<const File>> m_files;
    std::vector<Use> m_uses;
    std::vector<Use> m_missing;
};

} // namespace kiln
