#include "gui/player/hud/QmlLoader.h"

#include "core/base/Diagnostics.h"
#include "core/files/FileIo.h"

#include <QLibraryInfo>
#include <QQmlComponent>
#include <QRegularExpression>

namespace kiln {

QmlLoader::QmlLoader(ProjectFiles files, Diagnostics& diagnostics, Plugins plugins)
    : m_files(std::move(files))
    , m_diagnostics(&diagnostics)
{
    m_engine.setOutputWarningsToStandardError(false);
    QObject::connect(&m_engine, &QQmlEngine::warnings, [this](const QList<QQmlError>& errors) { report(errors); });
    if (plugins == Plugins::Refuse)
        m_engine.setUrlInterceptor(this);
}

std::unique_ptr<QQmlComponent> QmlLoader::compile(const std::string& path, const Location& user)
{
    const Result<std::filesystem::path> file = m_files.resolve(path, user, *m_diagnostics);
    const Result<std::string> text = file ? m_files.readText(path) : file.error();
    if (!text) {
        m_diagnostics->error({user, text.error().text()});
        return nullptr;
    }
    auto component = std::make_unique<QQmlComponent>(&m_engine);
    component->setData(QByteArray::fromStdString(*text), QUrl::fromLocalFile(QString::fromStdString(*file)));
    if (component->isLoading())
        m_diagnostics->error({{path}, "a HUD can import only files on this computer"});
    report(component->errors());
    return component->isReady() ? std::move(component) : nullptr;
}

void QmlLoader::report(const QList<QQmlError>& errors)
{
    for (const QQmlError& error : errors) {
        const QUrl url = error.url();
        const std::string file =
            url.isLocalFile() ? m_files.relative(url.toLocalFile().toStdString()) : url.toString().toStdString();
        // A missing image is drawn as nothing, and the HUD goes on.
        const Severity severity = error.description().contains("Cannot open:") ? Severity::Warning : Severity::Error;
        m_diagnostics->report({severity, {file, std::max(0, error.line())}, error.description().toStdString()});
    }
}

QUrl QmlLoader::intercept(const QUrl& url, DataType type)
{
    const QString file = url.toLocalFile();
    if (type != QmldirFile || file.isEmpty() || file.startsWith(QLibraryInfo::location(QLibraryInfo::Qml2ImportsPath)))
        return url;
    const Result<std::string> text = readText(file.toStdString());
    const bool namesPlugin = text && QString::fromStdString(*text).contains(QRegularExpression("\\bplugin\\s"));
    return namesPlugin ? QUrl::fromLocalFile(file + ".not-loaded") : url;
}

} // namespace kiln
