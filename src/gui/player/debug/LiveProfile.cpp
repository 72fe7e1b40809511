#include "gui/player/debug/LiveProfile.h"

#include "core/system/System.h"
#include "game/debug/Debugger.h"
#include "gui/player/GameWindow.h"
#include "gui/player/Player.h"
#include "render/Renderer.h"

#include <nlohmann/json.hpp>

#include <QOpenGLTexture>
#include <QPainter>

#include <numeric>

namespace kiln {
namespace {

constexpr std::size_t framesKept = 240;
constexpr int sumMilliseconds = 500;
constexpr int askedMilliseconds = 3000; ///< How long measuring goes on after a report().

double residentMegabytes()
{
    return static_cast<double>(os::residentBytes()) / (1 << 20);
}

} // namespace

LiveProfile::LiveProfile(GameWindow& window, Debugger& debugger) : m_window(&window), m_debugger(&debugger) {}

LiveProfile::~LiveProfile() = default;

void LiveProfile::beginFrame()
{
    const bool isWanted = (m_showsOverlay || (m_sinceAsked.isValid() && m_sinceAsked.elapsed() < askedMilliseconds))
                          && !m_window->isPaused();
    if (std::exchange(m_isMeasuring, isWanted) != isWanted) {
        isWanted ? Profiler::start() : Profiler::stop();
        m_debugger->takeProfile(1);
        m_frameStart = 0;
        m_framesSinceSum = 0;
        m_sinceSum.start();
    }
    if (!isWanted)
        return;
    if (const std::int64_t before = std::exchange(m_frameStart, Profiler::nowNanoseconds()); before != 0)
        m_frameTimes.push_back(static_cast<double>(m_frameStart - before) / 1e6);
    if (m_frameTimes.size() > framesKept)
        m_frameTimes.pop_front();
    (m_gpu ? *m_gpu : m_gpu.emplace()).beginFrame();
}

void LiveProfile::endFrame(const RenderTarget& target)
{
    if (m_isMeasuring) {
        m_gpu->endFrame();
        ++m_framesSinceSum;
        if (m_sinceSum.elapsed() >= sumMilliseconds)
            sumUp();
    }
    if (m_showsOverlay && m_overlay)
        m_blitter.draw(m_overlay->textureId(), target, Blitter::Mix::Premultiplied,
                       {8, 8, m_overlay->width(), m_overlay->height()});
}

void LiveProfile::sumUp()
{
    m_sinceSum.start();
    m_rows = m_debugger->takeProfile(std::exchange(m_framesSinceSum, 0));
    if (m_showsOverlay)
        paintOverlay();
}

nlohmann::json LiveProfile::report()
{
    m_sinceAsked.start();
    nlohmann::json rows = nlohmann::json::array();
    for (const ProfileRow& row : m_rows)
        rows.push_back({{"group", row.group},
                        {"name", row.name},
                        {"ms", row.milliseconds},
                        {"own", row.own},
                        {"code", row.isCode()},
                        {"object", row.object.text()},
                        {"file", row.place.file},
                        {"line", row.place.line}});
    return {{"rows", rows},
            {"frames", m_frameTimes},
            {"draw_calls", drawCalls()},
            {"triangles", triangles()},
            {"megabytes", residentMegabytes()}};
}

int LiveProfile::drawCalls() const
{
    const Result<Player*> player = m_window->player();
    return player && (*player)->stats() ? (*player)->stats()->drawCalls : 0;
}

void LiveProfile::paintOverlay()
{
    constexpr int lineHeight = 17;
    const auto recent = static_cast<std::ptrdiff_t>(std::min<std::size_t>(m_frameTimes.size(), 30));
    const double frame = std::accumulate(m_frameTimes.end() - recent, m_frameTimes.end(), 0.0)
                         / static_cast<double>(std::max<std::ptrdiff_t>(recent, 1));
    std::vector<std::pair<QString, QString>> lines{
        {QObject::tr("Frame"), QStringLiteral("%1 ms").arg(frame, 0, 'f', 1)},
        {QObject::tr("%1 draw calls, %2 triangles").arg(drawCalls()).arg(triangles()),
         QStringLiteral("%1 MB").arg(residentMegabytes(), 0, 'f', 0)}};
    for (const ProfileRow& row : m_rows) {
        if (lines.size() < 9 && row.isCode())
            lines.emplace_back(QString::fromStdString(row.name), QStringLiteral("%1 ms").arg(row.own, 0, 'f', 2));
    }

    const qreal scale = m_window->devicePixelRatio();
    QImage image(QSize(300, static_cast<int>(lines.size()) * lineHeight + 12) * scale,
                 QImage::Format_RGBA8888_Premultiplied);
    image.setDevicePixelRatio(scale);
    image.fill(QColor(16, 18, 22, 215));
    QPainter painter(&image);
    QFont font;
    font.setPixelSize(12);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    painter.setFont(font);
    for (int index = 0; index < std::ssize(lines); ++index) {
        const QRect box(8, 6 + index * lineHeight, 284, lineHeight);
        painter.setPen(index < 2 ? QColor(0xffffff) : QColor(0xb4bccb));
        painter.drawText(box, Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(lines[index].first, Qt::ElideRight, 215));
        painter.drawText(box, Qt::AlignVCenter | Qt::AlignRight, lines[index].second);
    }
    painter.end();
    // As it is: QOpenGLTexture would take the colours' premultiplication out.
    image.reinterpretAsFormat(QImage::Format_RGBA8888);
    m_overlay = std::make_unique<QOpenGLTexture>(image.mirrored(), QOpenGLTexture::DontGenerateMipMaps);
}

} // namespace kiln
