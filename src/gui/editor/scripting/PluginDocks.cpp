#include "gui/editor/scripting/PluginDocks.h"

#include "core/scene/Document.h"
#include "core/scene/History.h"
#include "core/system/System.h"
#include "game/draw/Stage.h"
#include "gui/editor/QtText.h"
#include "gui/editor/Workspace.h"
#include "gui/editor/widgets/Dock.h"
#include "script/editing/Desk.h"
#include "script/types/Plugin.h"

#include <QMainWindow>
#include <QMenu>
#include <QTimer>

namespace kiln {
namespace {

/// Makes one undo step. It opens that only for a write, so that a read does not end the user's drag.
class WorkspaceDesk final : public script::Desk {
public:
    WorkspaceDesk(Workspace& workspace, QString label) : m_workspace(&workspace), m_label(std::move(label)) {}

    const Document& document() const override { return m_workspace->document(); }
    World& world() override { return m_workspace->stage().world(); }
    std::vector<ObjectId> selection() const override { return m_workspace->selection(); }
    void select(std::vector<ObjectId> objects) override { m_workspace->select(std::move(objects)); }
    void say(const std::string& text) override { m_workspace->diagnostics().report({Severity::Note, {}, text}); }

    Result<> apply(const Edits& edits) override
    {
        if (!std::exchange(m_hasWritten, true))
            m_workspace->beginGesture();
        const std::vector<ObjectId> selected = selection();
        const bool applied = m_workspace->apply(m_label, edits);
        select(selected);
        return applied ? Result<>() : Error{{}, "the editor has refused an edit"};
    }

    void finish(bool keeps)
    {
        if (m_hasWritten)
            keeps ? m_workspace->endGesture() : m_workspace->cancelGesture();
    }

private:
    Workspace* m_workspace;
    QString m_label;
    bool m_hasWritten = false;
};

} // namespace

PluginDocks::PluginDocks(Workspace& workspace, QMainWindow& window, QMenu& menu, QAction& before)
    : QObject(&window)
    , m_workspace(&workspace)
    , m_window(&window)
    , m_menu(&menu)
    , m_before(&before)
    , m_pollTimer(new QTimer(this))
    , m_changeTimer(new QTimer(this))
{
    m_pollTimer->setInterval(50);
    m_changeTimer->setInterval(50);
    m_changeTimer->setSingleShot(true);
    connect(m_pollTimer, &QTimer::timeout, this, &PluginDocks::poll);
    connect(m_changeTimer, &QTimer::timeout, this, [this] {
        for (const auto& [hear, data] : std::vector(m_listeners))
            hear(data);
        m_changeTimer->stop(); // A listener that writes must not wake itself.
    });
    for (const auto signal : {&Workspace::historyChanged, &Workspace::selectionChanged})
        connect(&workspace, signal, m_changeTimer, qOverload<>(&QTimer::start));
    for (const auto signal : {&Workspace::opened, &Workspace::typesChanged, &Workspace::trustChanged})
        connect(&workspace, signal, this, &PluginDocks::follow);
}

PluginDocks::~PluginDocks() = default;

void PluginDocks::follow()
{
    const ProjectFiles& files = m_workspace->document().files();
    if (std::exchange(m_root, files.root()) != files.root() || !files.isTrusted())
        load({});
    m_isOutdated = true;
    m_pollTimer->start();
}

void PluginDocks::poll()
{
    if (m_building.valid() && m_building.wait_for(std::chrono::seconds(0)) != std::future_status::ready)
        return;
    const std::optional<Built> built = m_building.valid() ? std::optional(m_building.get()) : std::nullopt;
    if (!m_workspace->document().files().isTrusted())
        return m_pollTimer->stop();
    if (std::exchange(m_isOutdated, false)) {
        m_building = std::async(std::launch::async, [root = m_root] {
            Built made;
            for (const std::string& file : script::Plugin::findAll(root)) {
                // One that has been described is of a version that this knows, and does not crash as it loads.
                const script::Plugin plugin(root, file);
                if (!plugin.isDescribed())
                    made.faults.emplace_back();
                else if (std::filesystem::path library = plugin.buildForEditor(made.faults); !library.empty())
                    made.libraries.push_back(std::move(library));
            }
            return made;
        });
        return;
    }
    m_pollTimer->stop();
    for (const Error& fault : built->faults) {
        if (!fault.message.empty())
            m_workspace->diagnostics().error(fault);
    }
    if (built->faults.empty() || m_loaded.empty()) // Otherwise the last good ones stay.
        load(built->libraries);
}

void PluginDocks::load(const std::vector<std::filesystem::path>& libraries)
{
    if (std::exchange(m_loaded, libraries) == libraries)
        return;
    static const KilnEditorApi api{
        [](KilnEditor* editor, const char* title, void* widget) {
            static_cast<PluginDocks*>(editor)->addDock(title, static_cast<QWidget*>(widget));
        },
        [](KilnEditor* editor, const char* label, void (*work)(const KilnApi*, KilnCall*, void*), void* data) {
            static_cast<PluginDocks*>(editor)->edit(label,
                                                    [=](KilnCall* call) { work(&script::Call::api(), call, data); });
        },
        [](KilnEditor* editor, void (*hear)(void*), void* data) {
            static_cast<PluginDocks*>(editor)->m_listeners.emplace_back(hear, data);
        },
    };
    m_listeners.clear();
    for (const auto& [title, dock] : m_docks)
        delete dock->widget();
    for (const std::filesystem::path& file : libraries) {
        // It is never unloaded, since Qt may still point into it.
        const Result<void*> library = os::loadLibrary(file);
        if (!library)
            m_workspace->diagnostics().error({{}, "a plugin's docks cannot be loaded: " + library.error().message});
        else if (const auto addDocks =
                     reinterpret_cast<decltype(&kiln_plugin_docks)>(os::findSymbol(*library, "kiln_plugin_docks")))
            addDocks(&api, this);
    }
    for (auto each = m_docks.begin(); each != m_docks.end();) {
        if (each->second->widget()) {
            ++each;
        } else {
            delete each->second;
            each = m_docks.erase(each);
        }
    }
    m_changeTimer->start();
}

/// One that is there under that title keeps its place.
void PluginDocks::addDock(const QString& title, QWidget* widget)
{
    if (!widget)
        return;
    widget->setAttribute(Qt::WA_StyledBackground);
    QDockWidget*& dock = m_docks[title];
    if (dock) {
        dock->setWidget(widget);
        return;
    }
    dock = new Dock("plugin " + title, title, widget, m_window);
    dock->toggleViewAction()->setText(plainMenuText(title));
    if (!m_window->restoreDockWidget(dock))
        m_window->addDockWidget(Qt::LeftDockWidgetArea, dock);
    m_menu->insertAction(m_before, dock->toggleViewAction());
}

void PluginDocks::edit(const QString& label, const std::function<void(KilnCall*)>& work)
{
    if (std::exchange(m_isEditing, true)) // It is then a part of the step that is open.
        return work(&m_call);
    WorkspaceDesk desk(*m_workspace, label);
    m_call.turnTo(desk);
    work(&m_call);
    const std::optional<Error> fault = m_call.takeFault();
    desk.finish(!fault);
    if (fault)
        m_workspace->reportFailure(*fault);
    m_isEditing = false;
}

} // namespace kiln
