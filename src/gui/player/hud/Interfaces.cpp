#include "gui/player/hud/Interfaces.h"

#include "core/base/Diagnostics.h"
#include "core/base/Profiler.h"
#include "core/interface/Cards.h"
#include "core/interface/PanelPictures.h"
#include "game/Game.h"
#include "gui/player/bridge/HudChannel.h"
#include "gui/player/draw/Blitter.h"
#include "gui/player/draw/SparseBlitter.h"
#include "gui/player/hud/QmlSession.h"
#include "gui/player/hud/QuickScene.h"
#include "gui/player/hud/items/HudBox.h"
#include "gui/player/hud/items/MenuScope.h"
#include "gui/player/text/Fonts.h"
#include "render/Renderer.h"

#include <QOpenGLFramebufferObject>
#include <QQuickItem>

#include <algorithm>
#include <ranges>

namespace kiln {

Interfaces::Interfaces(HudMount::Site site, bool runsProject, QSize view)
    : m_site(std::move(site))
    , m_runsProject(runsProject)
    , m_screen(std::make_unique<QuickScene>(m_site.window))
    , m_session(newSession())
{
    addProjectFonts(m_site.channel->game().document().files(), m_site.channel->game().diagnostics());
    m_screen->resize(view);
}

Interfaces::~Interfaces()
{
    while (!m_mounts.empty()) // What is in a menu goes before the menu.
        m_mounts.pop_back();
}

std::shared_ptr<QmlSession> Interfaces::newSession() const
{
    return std::make_shared<QmlSession>(*m_site.channel, m_site.isPreview, m_runsProject);
}

bool Interfaces::updateSessions()
{
    bool hasNewName = m_session->game().update();
    const auto sessionOf = [](const std::unique_ptr<HudMount>& mount) { return &mount->session(); };
    for (const std::unique_ptr<HudMount>& mount : m_mounts) {
        QmlSession* session = sessionOf(mount);
        if (session != m_session.get() && *std::ranges::find(m_mounts, session, sessionOf) == mount)
            hasNewName |= session->game().update();
    }
    return hasNewName;
}

void Interfaces::update()
{
    const ProfileZone zone("Update HUD");
    m_site.channel->catchUp();
    const bool hasNewName = updateSessions();
    if (m_plans.mayHaveChanged(m_site.channel->game()))
        remount(false);
    m_site.channel->tellNews();
    for (const std::unique_ptr<HudMount>& mount : m_mounts)
        mount->update(hasNewName);
    if (m_site.window || m_site.isPreview)
        return;
    m_screen->keepUp();
    for (const std::unique_ptr<HudMount>& mount : m_mounts) {
        if (mount->panel())
            mount->panel()->keepUp();
    }
}

void Interfaces::reloadChanged()
{
    // The latest session has read every file that is in use, if only to fail at it.
    StringList changed = m_session->loader().changedFiles();
    for (const std::unique_ptr<HudMount>& mount : m_mounts) {
        if (mount->takeFormChange())
            changed.push_back(mount->plan().source.text());
    }
    if (changed.empty())
        return;
    std::ranges::copy(m_session->loader().files(), std::back_inserter(changed));
    for (const std::string& file : changed)
        m_site.channel->game().diagnostics().withdraw(file);
    m_session = newSession();
    remount(true);
}

void Interfaces::remount(bool renews)
{
    std::map<decltype(HudMount::Plan().key()), std::unique_ptr<HudMount>> old;
    for (std::unique_ptr<HudMount>& mount : std::exchange(m_mounts, {})) {
        if (mount->plan().owner.get())
            old[mount->plan().key()] = std::move(mount);
    }
    for (HudMount::Plan& plan : MountPlans::list(m_site.channel->game())) {
        if ((!plan.source.empty() && !m_runsProject) || (!plan.widget.empty() && m_site.isPreview))
            continue;
        std::unique_ptr<HudMount> mount = std::move(old[plan.key()]);
        QQuickItem* parent = parentFor(plan);
        if (!mount || (renews && plan.widget.empty())) {
            auto made = std::make_unique<HudMount>(std::move(plan), m_site, m_session, parent);
            if (!mount || made->isSound() || !mount->isSound())
                mount = std::move(made);
        }
        if (QQuickItem* item = mount->outermost())
            item->setParentItem(parent);
        m_mounts.push_back(std::move(mount));
    }
    stack();
}

QQuickItem* Interfaces::parentFor(const HudMount::Plan& plan) const
{
    if (plan.component == &componentType<Panel>())
        return nullptr;
    const Object menu = plan.owner.get().world().at(plan.menu);
    for (const std::unique_ptr<HudMount>& mount :
         m_mounts | std::views::reverse | std::views::take(menu ? m_mounts.size() : 0)) {
        if (mount->plan().component == &componentType<HudMenu>() && mount->plan().owner.get() == menu && mount->root())
            return mount->root()->property("list").value<QQuickItem*>();
    }
    return &m_screen->root();
}

void Interfaces::stack()
{
    std::map<const QQuickItem*, QQuickItem*> lastIn;
    for (const std::unique_ptr<HudMount>& mount : m_mounts) {
        QQuickItem* item = mount->outermost();
        if (!item)
            continue;
        if (const QQuickItem* before = std::exchange(lastIn[item->parentItem()], item))
            item->stackAfter(before);
    }
}

/// What stands above an object is at the back, and whatever has a menu open is in front.
void Interfaces::raiseMenus()
{
    std::vector<const QQuickItem*> raised;
    for (const MenuScope* menu : MenuScope::openIn(*m_screen->root().window()))
        raised.push_back(HudBox::around(*menu));
    for (const std::unique_ptr<HudMount>& mount : m_mounts) {
        const auto rank = raised.rend() - std::ranges::find(raised | std::views::reverse, mount->outermost());
        if (QQuickItem* item = mount->outermost())
            item->setZ(rank > 0 ? static_cast<qreal>(rank) : mount->plan().camera != noSlot ? -1 : 0);
    }
}

void Interfaces::place(QSize view)
{
    raiseMenus();
    m_screen->resize(view);
    for (const std::unique_ptr<HudMount>& mount : m_mounts)
        mount->place(view);
}

void Interfaces::paintPanels()
{
    const bool all = std::exchange(m_paintsAll, false);
    static std::uint64_t pictures = 0;
    for (const std::unique_ptr<HudMount>& mount : m_mounts) {
        const Object owner = mount->plan().owner.get();
        if (!mount->panel() || !owner)
            continue;
        const auto& textures = owner.world().service<PanelPictures>().bySlot;
        const auto texture = textures.find(owner.slot());
        if (texture == textures.end())
            continue;
        auto& source = std::get<LiveTexture::Foreign>(texture->second->source);
        const QOpenGLFramebufferObject* before = mount->panel()->picture();
        const bool isStale = !before || before->handle() != source.framebuffer;
        if (!std::exchange(source.wasSeen, false) && !isStale && !all)
            continue;
        const bool isNew = mount->panel()->repaint({texture->second->size.x, texture->second->size.y});
        m_repaints += isNew ? 1 : 0;
        if (isNew || isStale) {
            const QOpenGLFramebufferObject& picture = *mount->panel()->picture();
            source = {picture.handle(), picture.texture(), !mount->plan().isOpaque, ++pictures};
        }
    }
}

void Interfaces::draw(const RenderTarget& target, Blitter& blitter)
{
    if (std::ranges::all_of(m_mounts, &HudMount::panel))
        return;
    const ProfileZone zone("Draw HUD");
    const bool isNew = m_screen->repaint({target.size.x, target.size.y});
    m_repaints += isNew ? 1 : 0;
    // A picture that has stayed for a while is likely to stay on.
    constexpr int framesToSettle = 10;
    m_stillFrames = isNew ? 0 : std::min(m_stillFrames, framesToSettle) + 1;
    if (m_stillFrames < framesToSettle)
        return blitter.draw(m_screen->picture()->texture(), target, Blitter::Mix::Premultiplied);
    if (!m_sparse)
        m_sparse = std::make_unique<SparseBlitter>();
    if (m_stillFrames == framesToSettle)
        m_sparse->survey(*m_screen->picture());
    m_sparse->draw(*m_screen->picture(), target);
}

QuickScene* Interfaces::panelOf(Object object) const
{
    const auto found = std::ranges::find_if(
        m_mounts, [&](const auto& each) { return each->panel() && each->plan().owner.get() == object; });
    return found == m_mounts.end() ? nullptr : (*found)->panel();
}

bool Interfaces::hasPanels() const
{
    return std::ranges::any_of(m_mounts, &HudMount::panel);
}

} // namespace kiln
