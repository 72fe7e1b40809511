#include <kiln/EmbeddedGame.h>

#include "app/modules/Modules.h"
#include "core/files/Installation.h"
#include "core/system/System.h"
#include "gui/embed/GameHost.h"

namespace kiln {
namespace {

/// Kiln's programs and data are found from where this library is, since the program is another's.
void startKiln()
{
    [[maybe_unused]] static const bool started = [] {
        if (const std::filesystem::path library = os::fileOfCode(reinterpret_cast<void*>(&startKiln)); !library.empty())
            setProgramFolder(library.parent_path().parent_path() / "bin");
        installModules();
        return true;
    }();
}

} // namespace

EmbeddedGame::EmbeddedGame(QObject* parent) : QObject(parent), m_host(std::make_unique<GameHost>(*this))
{
    startKiln();
}

EmbeddedGame::~EmbeddedGame() = default;

QString EmbeddedGame::project() const
{
    return m_host->path();
}

void EmbeddedGame::setProject(const QString& path)
{
    if (path != project())
        m_host->open(path);
}

QString EmbeddedGame::error() const
{
    return m_host->error();
}

bool EmbeddedGame::isRunning() const
{
    return m_host->isRunning();
}

QVariant EmbeddedGame::value(const QString& object, const QString& key) const
{
    return m_host->value(object, key);
}

bool EmbeddedGame::setValue(const QString& object, const QString& key, const QVariant& value)
{
    return m_host->setValue(object, key, value);
}

void EmbeddedGame::addWidget(const QString& name, std::function<QWidget*()> make)
{
    m_host->widgets[name] = std::move(make);
}

void EmbeddedGame::setRunning(bool running)
{
    m_host->setRunning(running);
}

void EmbeddedGame::restart()
{
    m_host->open(project());
}

void EmbeddedGame::send(const QString& subject, const QString& body)
{
    m_host->send(subject, body);
}

QString qmlImportPath()
{
    startKiln();
    return QString::fromStdString(libraryPath("qml").generic_string());
}

} // namespace kiln
