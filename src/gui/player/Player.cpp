#include "gui/player/Player.h"

#include "core/base/Diagnostics.h"
#include "core/base/Profiler.h"
#include "core/base/Text.h"
#include "core/components/Hud.h"
#include "game/Playthrough.h"
#include "game/visibility/Inquiry.h"
#include "gui/player/GlSupport.h"
#include "gui/player/PngFile.h"
#include "gui/player/ScenePainter.h"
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
    , m_painter(std::make_unique<ScenePainter>(playthrough.game(), std::move(renderer)))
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
    Game& game = m_playthrough->game();
    if (!game.scenes().waitForFiles(std::chrono::milliseconds(3)))
        return;
    for (const TimedEvent& each : m_playthrough->takeDueEvents())
        post(each.event);
    for (const auto& scene : game.scenes().all())
        scene->stage().extractor().beginTick();
    game.tick();
    game.scenes().waitForFiles({}); // So that a new scene with nothing to load is never covered.
    updateHud();
    writeScreenshots();
}

void Player::writeScreenshots()
{
    Game& game = m_playthrough->game();
    for (const std::filesystem::path& file : game.scenes().screenshots()) {
        const Result<QImage> image = screenshot(antialiasingSamples);
        std::error_code ignored; // Writing then fails, and says why.
        std::filesystem::create_directories(file.parent_path(), ignored);
        if (const Result<> written = image ? writePng(*image, file) : image.error(); !written)
            game.diagnostics().error(written.error());
    }
}

void Player::updateHud()
{
    Game& game = m_playthrough->game();
    const auto hasHud = [](const auto& scene) {
        return !scene->stage().world().template column<Hud>().owners().empty();
    };
    if (!m_hud && std::ranges::any_of(game.scenes().all(), hasHud)) {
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
    m_stats = m_painter->drawScenes(target, blend);
    if (m_hud)
        m_hud->draw(target);
    m_painter->drawFade(target, blend);
}

std::vector<Finding> Player::inquire(ObjectId object)
{
    const QSize pixels = m_size * (m_window ? m_window->devicePixelRatio() : 1.0);
    return inquireInGame(m_playthrough->game(), object, {pixels.width(), pixels.height()},
                         std::bind_front(&Renderer::measure, &m_painter->mainRenderer()));
}

ProgramCatalog& Player::programs()
{
    return m_painter->programs();
}

Result<QImage> Player::screenshot(int samples)
{
    SceneStack& scenes = m_playthrough->game().scenes();
    for (const auto& scene : scenes.all())
        scene->stage().loadAll();
    scenes.waitForFiles({});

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
