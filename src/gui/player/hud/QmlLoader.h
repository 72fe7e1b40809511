#pragma once

#include "core/files/FileWatch.h"
#include "core/project/ProjectFiles.h"

#include <QQmlAbstractUrlInterceptor>
#include <QQmlEngine>

#include <memory>

class QQmlComponent;

namespace kiln {

/// A QML engine for a project's files, whose faults are reported with the project's own paths.
class QmlLoader : private QQmlAbstractUrlInterceptor {
public:
    enum class Plugins {
        Load,
        Refuse, ///< Compiling then runs nothing from the project: a qmldir of its own may name a native library.
    };

    QmlLoader(ProjectFiles files, Diagnostics& diagnostics, Plugins plugins);

    QQmlEngine& engine() { return m_engine; }

    /// Compiles a file without running it. Null, having said why, if that fails.
    std::unique_ptr<QQmlComponent> compile(const std::string& path, const Location& user);

    void report(const QList<QQmlError>& errors);
    /// How many errors it has reported, counting those that had been said before.
    int faultCount() const { return m_faultCount; }

    /// The project's files that the engine has asked for, found or not, and those of them that have changed since.
    std::vector<std::string> files() const;
    std::vector<std::string> changedFiles() const;

private:
    QUrl intercept(const QUrl& url, DataType type) override;

    void follow(const std::filesystem::path& file);
    void reportMisreading(const std::filesystem::path& file) const;

    ProjectFiles m_files;
    Diagnostics* m_diagnostics;
    Plugins m_plugins;
    int m_faultCount = 0;
    mutable std::mutex m_mutex; ///< The engine loads on a thread of its own.
    std::map<std::filesystem::path, FileStamp> m_stamps;
    QQmlEngine m_engine;
};

} // namespace kiln
