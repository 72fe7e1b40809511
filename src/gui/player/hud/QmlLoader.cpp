#include "gui/player/hud/QmlLoader.h"

#include "core/base/Diagnostics.h"
#include "core/files/FileIo.h"
#include "core/files/Installation.h"
#include "gui/player/hud/items/Follow.h"
#include "gui/player/hud/items/MenuScope.h"

#include <QLibraryInfo>
#include <QQmlComponent>
#include <QRegularExpression>

#include <algorithm>

namespace kiln {
namespace {

/// Two habits from other QML that Qt 5 answers badly: it opens a second window, or gives no line.
Result<> checkOpening(const std::string& text, const std::string& path)
{
    static const QRegularExpression unversioned(R"(^\s*import\s+([\w.]+)\s*(;|$|//|as\s))");
    static const QRegularExpression root(R"(^\s*([\w.]+)\s*\{)");
    Location place{path, 0};
    for (const QString& line : QString::fromStdString(text).split('\n')) {
        ++place.line;
        if (const QRegularExpressionMatch match = unversioned.match(line); match.hasMatch())
            return Error{place, "Qt 5 needs a version after " + match.captured(1).toStdString()
                                    + ", as in 'import QtQuick 2.15'"};
        if (const QString type = root.match(line).captured(1); type == "Window" || type == "ApplicationWindow")
            return Error{place, "a HUD is drawn in the game's window, so its root is an Item and not a Window"};
        if (root.match(line).hasMatch())
            break;
    }
    return {};
}

} // namespace

QmlLoader::QmlLoader(ProjectFiles files, Diagnostics& diagnostics, Plugins plugins)
    : m_files(std::move(files))
    , m_diagnostics(&diagnostics)
    , m_plugins(plugins)
{
    // What Kiln.Controls is built on.
    [[maybe_unused]] static const std::array types{qmlRegisterType<Follow>("Kiln.Native", 1, 0, "Follow"),
                                                   qmlRegisterType<MenuScope>("Kiln.Native", 1, 0, "MenuScope")};
    m_engine.addImportPath(QString::fromStdString(dataPath("qml").generic_string()));
    m_engine.setOutputWarningsToStandardError(false);
    QObject::connect(&m_engine, &QQmlEngine::warnings, [this](const QList<QQmlError>& errors) { report(errors); });
    m_engine.setUrlInterceptor(this);
}

std::unique_ptr<QQmlComponent> QmlLoader::compile(const std::string& path, const Location& user)
{
    const Result<std::filesystem::path> file = m_files.resolve(path, user, *m_diagnostics);
    follow(file ? *file : m_files.root() / path);
    const Result<std::string> text = file ? m_files.readText(path) : file.error();
    if (!text) {
        m_diagnostics->error({user, text.error().text()});
        return nullptr;
    }
    if (const Result<> opening = checkOpening(*text, path); !opening) {
        m_diagnostics->error(opening.error());
        return nullptr;
    }
    auto component = std::make_unique<QQmlComponent>(&m_engine);
    component->setData(QByteArray::fromStdString(*text),
                       QUrl::fromLocalFile(QString::fromStdString(file->generic_string())));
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
        m_faultCount += severity == Severity::Error ? 1 : 0;
        m_diagnostics->report({severity, {file, std::max(0, error.line())}, error.description().toStdString()});
    }
}

void QmlLoader::follow(const std::filesystem::path& file)
{
    m_files.watch().add(file);
    const std::scoped_lock lock(m_mutex);
    m_stamps.try_emplace(file, FileStamp::of(file));
}

/// Qt reads for itself the files that QML uses, and takes any bytes for UTF-8 without a word.
void QmlLoader::reportMisreading(const std::filesystem::path& file) const
{
    // A fault with no line is that of a missing file, which Qt does report.
    if (const Result<std::string> text = m_files.readText(m_files.relative(file));
        !text && text.error().location.line > 0)
        m_diagnostics->error(text.error());
}

std::vector<std::string> QmlLoader::files() const
{
    const std::scoped_lock lock(m_mutex);
    std::vector<std::string> paths;
    paths.reserve(m_stamps.size());
    for (const auto& [file, stamp] : m_stamps)
        paths.push_back(m_files.relative(file));
    return paths;
}

std::vector<std::string> QmlLoader::changedFiles() const
{
    const std::scoped_lock lock(m_mutex);
    std::vector<std::string> paths;
    for (const auto& [file, stamp] : m_stamps) {
        if (FileStamp::of(file) != stamp)
            paths.push_back(m_files.relative(file));
    }
    return paths;
}

QUrl QmlLoader::intercept(const QUrl& url, DataType type)
{
    const QString file = url.toLocalFile();
    if (file.isEmpty() || file.startsWith(QLibraryInfo::location(QLibraryInfo::Qml2ImportsPath))
        || file.startsWith(QString::fromStdString(dataPath("qml").generic_string())))
        return url;
    if (type == QmlFile || type == JavaScriptFile || file.endsWith(".qml"))
        follow(file.toStdString());
    if (type == QmlFile) {
        // Queued, to be off the loading thread.
        QMetaObject::invokeMethod(
            &m_engine, [this, file] { reportMisreading(file.toStdString()); }, Qt::QueuedConnection);
    }
    if (type != QmldirFile || m_plugins == Plugins::Load)
        return url;
    const Result<std::string> text = readText(file.toStdString());
    const bool namesPlugin = text && QString::fromStdString(*text).contains(QRegularExpression("\\bplugin\\s"));
    return namesPlugin ? QUrl::fromLocalFile(file + ".not-loaded") : url;
}

} // namespace kiln
