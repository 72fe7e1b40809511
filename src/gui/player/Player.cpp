#include "gui/player/Player.h"

#include "core/base/Diagnostics.h"
#include "core/base/Profiler.h"
#include "core/base/Text.h"
#include "core/components/Hud.h"
#include "game/Playthrough.h"
#include "gui/player/hud/HudLayer.h"
#include "render/Renderer.h"

#include <QImage>
#include <QMouseEvent>
#include <QOpenGLFramebufferObject>
#include <QWindow>

#include <algorithm>

namespace kiln {
namespace {

constexpr std::array<std::pair<Qt::MouseButton, std::string_view>, 5> mouseButtons{{
    {Qt::LeftButton, "MouseLeft"},
    {Qt::MiddleButton, "MouseMiddle"},
    {Qt::RightButton, "MouseRight"},
    {Qt::BackButton, "MouseBack"},
    {Qt::ForwardButton, "MouseForward"},
}};

Qt::MouseButton buttonOf(Key key)
{
    const auto* const found =
        std::ranges::find(mouseButtons, nameOf(key), [](const auto& each) { return each.second; });
    return found == mouseButtons.end() ? Qt::NoButton : found->first;
}

} // namespace

Key keyOf(Qt::MouseButton button)
{
    const auto* const found = std::ranges::find(mouseButtons, button, [](const auto& each) { return each.first; });
    return found == mouseButtons.end() ? Key::None : *parseKey(found->second);
}

Result<std::unique_ptr<Player>> Player::create(Playthrough& playthrough, QWindow* window, QSize size)
{
    Result<std::unique_ptr<Renderer>> renderer = Renderer::create(playthrough.game().diagnostics());
    if (!renderer)
        return renderer.error();
    playthrough.game().stage().loadAll();
    return std::make_unique<Player>(playthrough, std::move(*renderer), window, size);
}

Player::Player(Playthrough& playthrough, std::unique_ptr<Renderer> renderer, QWindow* window, QSize size)
    : m_playthrough(&playthrough)
    , m_renderer(std::move(renderer))
    , m_window(window)
    , m_size(size)
{
    updateHud();
}

Player::~Player() = default;

void Player::post(const InputEvent& event)
{
    if (!offerToHud(event))
        m_playthrough->game().post(event);
}

bool Player::offerToHud(const InputEvent& event)
{
    if (const auto* pointer = std::get_if<PointerEvent>(&event)) {
        m_pointer = {pointer->position.x, pointer->position.y};
        QMouseEvent move(QEvent::MouseMove, m_pointer, m_pointer, m_pointer, Qt::NoButton, m_buttons, {});
        if (m_hud)
            m_hud->deliver(move);
        return false;
    }
    const auto* key = std::get_if<KeyEvent>(&event);
    const Qt::MouseButton button = key ? buttonOf(key->key) : Qt::NoButton;
    if (button == Qt::NoButton || !m_hud)
        return false;
    m_buttons.setFlag(button, key->down);
    const QEvent::Type type = key->down ? QEvent::MouseButtonPress : QEvent::MouseButtonRelease;
    QMouseEvent click(type, m_pointer, m_pointer, m_pointer, button, m_buttons, {});
    // A release always reaches the game too, so that no button can stick.
    return m_hud->deliver(click) && key->down;
}

void Player::tick()
{
    for (const TimedEvent& each : m_playthrough->takeDueEvents())
        post(each.event);
    Game& game = m_playthrough->game();
    game.stage().extractor().beginTick();
    game.tick();
    updateHud();
}

void Player::updateHud()
{
    Game& game = m_playthrough->game();
    if (!m_hud && !game.world().column<Hud>().owners().empty()) {
        const bool muted = m_playthrough->replaysHud();
        m_hud = std::make_unique<HudLayer>(game, m_window, m_size, [&game, muted](const InputEvent& event) {
            if (!muted)
                game.post(event);
        });
    }
    if (m_hud)
        m_hud->update();
}

void Player::resize(QSize size)
{
    m_size = size;
    if (m_hud)
        m_hud->resize(size);
}

void Player::draw(const RenderTarget& target, float blend)
{
    const ProfileZone zone("Draw");
    Game& game = m_playthrough->game();
    game.stage().assets().poll();
    Extractor& extractor = game.stage().extractor();
    const DrawList& list = extractor.extract(game.seconds(blend), blend);
    std::optional<View> view = extractor.cameraView();
    if (!view) {
        game.diagnostics().warning(
            {{game.document().scene().file}, "the scene has no camera, so it is shown from outside"});
        view = View::framing(extractor.bounds(), static_cast<float>(target.size.x) / static_cast<float>(target.size.y));
    }
    m_renderer->draw(list, *view, target);
    if (m_hud)
        m_hud->draw(target);
    m_stats = FrameStats{m_renderer->stats().drawCalls, m_renderer->stats().programsLinked};
}

Result<QImage> Player::screenshot(int samples)
{
    const QSize pixels = m_size * (m_window ? m_window->devicePixelRatio() : 1.0);
    QOpenGLFramebufferObjectFormat format;
    format.setAttachment(QOpenGLFramebufferObject::Depth);
    format.setSamples(samples);
    const QOpenGLFramebufferObject framebuffer(pixels, format);
    if (!framebuffer.isValid())
        return Error{{}, concat("OpenGL cannot make a picture of ", pixels.width(), 'x', pixels.height(), " pixels")};
    draw({framebuffer.handle(), {pixels.width(), pixels.height()}});
    return framebuffer.toImage().convertToFormat(QImage::Format_RGB32);
}

} // namespace kiln
