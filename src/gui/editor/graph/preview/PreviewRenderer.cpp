#include "gui/editor/graph/preview/PreviewRenderer.h"

#include "core/assets/Primitives.h"
#include "core/base/Diagnostics.h"
#include "core/draw/DrawList.h"
#include "render/Renderer.h"

#include <QOffscreenSurface>
#include <QOpenGLContext>

namespace kiln {

class PreviewRenderer::Worker : public QObject {
public:
    explicit Worker(QOffscreenSurface& surface) : m_surface(&surface) {}

    ~Worker() override
    {
        if (m_renderer)
            m_context->makeCurrent(m_surface);
    }

    Outcome draw(const Job& job)
    {
        if (const Result<> ready = prepare(); !ready)
            return {{}, {ready.error()}};
        m_diagnostics.clear();
        stage(job);
        const Result<Image> image = m_renderer->drawImage(m_list, job.view, {job.size.width(), job.size.height()},
                                                          {.transparentBackground = true});
        Outcome outcome;
        for (const Diagnostic& each : m_diagnostics.all()) {
            if (each.severity == Severity::Error)
                outcome.faults.push_back({each.location, each.message});
        }
        if (!image)
            outcome.faults.push_back(image.error());
        if (outcome.faults.empty()) {
            outcome.picture = QImage(image->pixels.data(), image->width, image->height, QImage::Format_RGBA8888)
                                  .convertToFormat(QImage::Format_ARGB32_Premultiplied);
        }
        return outcome;
    }

private:
    Result<> prepare()
    {
        // Each value of a drag is a program that nothing will ask for again, and the renderer would keep them all.
        constexpr int mostPrograms = 128;
        if (!m_context) {
            m_context = std::make_unique<QOpenGLContext>();
            m_context->create();
        }
        if (!m_context->makeCurrent(m_surface))
            return Error{{}, "there is no OpenGL context for previews"};
        if (m_renderer && m_renderer->stats().programsLinked < mostPrograms)
            return {};
        m_renderer.reset();
        Result<std::unique_ptr<Renderer>> made = Renderer::create(m_diagnostics);
        if (!made)
            return made.error();
        m_renderer = std::move(*made);
        return {};
    }

    /// The items of earlier jobs wait out of sight, so that taking turns uploads nothing again.
    void stage(const Job& job)
    {
        constexpr float outOfSight = 1e4f;
        std::vector<DrawItem>& items = m_list.items;
        for (std::uint32_t index = 0; index < items.size(); ++index) {
            if (items[index].mesh && m_owners[index].expired()) {
                items[index] = {};
                m_list.replaced.mark(index);
            }
        }
        const std::shared_ptr<const MeshData>& mesh = primitiveMesh(job.shape);
        std::uint32_t current = 0;
        while (current < items.size() && (m_owners[current].lock() != job.material || items[current].mesh != mesh))
            ++current;
        if (current == items.size()) {
            current = std::ranges::find(items, nullptr, &DrawItem::mesh) - items.begin();
            items.resize(std::max<std::size_t>(items.size(), current + 1));
            m_owners.resize(items.size());
            items[current] = {.mesh = mesh, .material = std::make_shared<MaterialData>(*job.material)};
            m_owners[current] = job.material;
            m_list.replaced.mark(current);
        }
        for (std::uint32_t index = 0; index < items.size(); ++index) {
            if (!items[index].mesh)
                continue;
            const glm::vec3 place(index == current ? 0 : outOfSight);
            items[index].transform[3] = {place, 1};
            items[index].bounds = {place - 1.0f, place + 1.0f};
            m_list.moved.mark(index);
        }

        const glm::mat3 fromEye(job.view.toWorld);
        const auto sun = [&fromEye](glm::vec3 direction, glm::vec3 intensity) {
            return DrawLight{LightKind::Sun, {}, fromEye * glm::normalize(direction), intensity};
        };
        m_list.lights = {sun({0.6f, -0.7f, -0.6f}, {0.95f, 0.92f, 0.86f}),
                         sun({-0.9f, 0.3f, 0.2f}, {0.16f, 0.2f, 0.28f})};
        m_list.ambient = glm::vec3(0.12f);
        m_list.time = job.time;
    }

    QOffscreenSurface* m_surface;
    std::unique_ptr<QOpenGLContext> m_context;
    Diagnostics m_diagnostics;
    DrawList m_list;
    std::vector<std::weak_ptr<const MaterialData>> m_owners; ///< What each item has a copy of, while that is wanted.
    std::unique_ptr<Renderer> m_renderer;
};

PreviewRenderer::PreviewRenderer() : m_surface(std::make_unique<QOffscreenSurface>()), m_worker(new Worker(*m_surface))
{
    m_surface->create();
    if (!QOpenGLContext::supportsThreadedOpenGL())
        return;
    m_worker->moveToThread(&m_thread);
    connect(&m_thread, &QThread::finished, m_worker, &QObject::deleteLater);
    m_thread.start();
}

PreviewRenderer::~PreviewRenderer()
{
    if (!m_thread.isRunning())
        delete m_worker;
    m_thread.quit();
    m_thread.wait();
}

void PreviewRenderer::draw(const Job& job, const std::function<void(const Outcome&)>& onDone)
{
    const auto work = [this, job, onDone] {
        QMetaObject::invokeMethod(
            this, [onDone, outcome = m_worker->draw(job)] { onDone(outcome); }, Qt::QueuedConnection);
    };
    QMetaObject::invokeMethod(m_worker, work, Qt::QueuedConnection);
}

} // namespace kiln
