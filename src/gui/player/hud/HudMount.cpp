#include "gui/player/hud/HudMount.h"

#include "core/base/Diagnostics.h"
#include "core/base/Text.h"
#include "core/interface/Cards.h"
#include "game/Game.h"
#include "gui/player/bridge/ElementBridge.h"
#include "gui/player/bridge/HudChannel.h"
#include "gui/player/bridge/ObjectBridge.h"
#include "gui/player/hud/FormLine.h"
#include "gui/player/hud/QmlSession.h"
#include "gui/player/hud/QuickScene.h"
#include "gui/player/hud/items/HudBox.h"

#include <QQmlContext>

namespace kiln {

HudMount::HudMount(Plan plan, const Site& site, std::shared_ptr<QmlSession> session, QQuickItem* parent)
    : m_plan(std::move(plan))
    , m_session(std::move(session))
    , m_context(std::make_unique<QQmlContext>(m_session->loader().engine().rootContext()))
{
    if (!parent) {
        m_panel = std::make_unique<QuickScene>(nullptr);
        parent = &m_panel->root();
        place({});
    } else if (m_plan.menu == noSlot) {
        m_box = std::make_unique<HudBox>(m_plan.owner, m_plan.camera, parent);
        m_box->place(parent->size().toSize());
        parent = m_box.get();
    }
    const int faults = m_session->loader().faultCount();
    if (m_plan.source.empty() && m_plan.widget.empty())
        loadElement(site, *parent);
    else
        loadSource(site, *parent);
    m_isSound =
        m_isSound && m_session->loader().faultCount() == faults && !m_session->loader().engine().isInterrupted();
    if (m_root && !m_element)
        m_root->setSize(parent->size());
}

HudMount::~HudMount() = default;

void HudMount::loadElement(const Site& site, QQuickItem& parent)
{
    m_element = std::make_unique<ElementBridge>(*site.channel, m_plan.owner, *m_plan.component, m_plan.menu != noSlot);
    m_context->setContextProperties({{"element", QVariant::fromValue(m_element.get())}, {"isPreview", site.isPreview}});
    m_root = m_session->loadOwn(concat("elements/", m_plan.component->type->name, "Element.qml"), *m_context, parent);
}

void HudMount::loadSource(const Site& site, QQuickItem& parent)
{
    m_owner = std::make_unique<ObjectBridge>(*site.channel, nullptr);
    m_owner->bind(m_plan.owner);
    m_owner->update();
    m_context->setContextProperty("owner", m_owner.get());

    const Location user = m_plan.owner.scene()->stage().instance().locate(
        m_plan.owner.get().slot(), {m_plan.component->type->name, m_plan.source.empty() ? "widget" : "source"});
    if (!m_plan.source.empty() && !isFormFile(m_plan.source.text())) {
        m_root = m_session->load(m_plan.source.text(), user, *m_context, parent);
    } else if (Result<std::unique_ptr<QQuickItem>> item = loadWidgets(site)) {
        m_root = std::move(*item);
        m_root->setParentItem(&parent);
        m_showsWidgets = true;
    } else {
        const bool hasPlace = item.error().location.line > 0;
        site.channel->game().diagnostics().error(hasPlace ? item.error() : Error{user, item.error().text()});
    }
    if (m_root)
        return;
    m_isSound = false;
    m_root = m_session->loadOwn("BrokenHud.qml", *m_context, parent);
    if (m_root)
        m_root->setProperty("source",
                            QString::fromStdString(m_plan.source.empty() ? m_plan.widget : m_plan.source.text()));
}

Result<std::unique_ptr<QQuickItem>> HudMount::loadWidgets(const Site& site)
{
    if (!m_plan.source.empty()) {
        const ProjectFiles& files = site.channel->game().document().files();
        m_form = files.root() / m_plan.source.text();
        m_formStamp = FileStamp::of(m_form);
        return loadForm(files, m_plan.source.text(), formLineFor(*site.channel, m_plan.owner, {m_plan.source.text()}),
                        m_plan.isOpaque);
    }
    QWidget* widget = site.widgets ? site.widgets(QString::fromStdString(m_plan.widget)) : nullptr;
    if (!widget)
        return Error{{}, concat("no application has given a widget called '", m_plan.widget, "'")};
    return showWidget(*widget, formLineFor(*site.channel, m_plan.owner, {m_plan.widget}), m_plan.isOpaque);
}

bool HudMount::takeFormChange()
{
    return !m_form.empty() && std::exchange(m_formStamp, FileStamp::of(m_form)) != m_formStamp;
}

QQuickItem* HudMount::outermost() const
{
    return m_panel ? nullptr : m_box ? m_box.get() : m_root.get();
}

void HudMount::update(bool rebinds)
{
    if (m_element)
        m_element->update();
    else if (m_showsWidgets)
        QMetaObject::invokeMethod(m_root.get(), "refresh");
    else if (m_owner->update() || rebinds)
        m_context->setContextObject(nullptr); // Which runs its bindings again.
}

void HudMount::place(QSize view)
{
    if (const Object owner = m_plan.owner.get(); m_panel && owner && owner.find<Panel>())
        m_panel->resize({owner.read<Panel>().width, owner.read<Panel>().height});
    if (m_box)
        m_box->place(view);
    if (m_root && !m_element)
        m_root->setSize(m_root->parentItem()->size());
}

} // namespace kiln
