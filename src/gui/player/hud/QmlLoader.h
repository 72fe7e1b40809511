#pragma once

#include "core/files/ProjectFiles.h"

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

private:
    QUrl intercept(const QUrl& url, DataType type) override;

    ProjectFiles m_files;
    Diagnostics* m_diagnostics;
    QQmlEngine m_engine;
};

} // namespace kiln
