#include "gui/editor/assets/ThumbnailPainter.h"

#include "core/components/PrefabLink.h"
#include "game/draw/Stage.h"
#include "render/Renderer.h"

#include <QImageReader>
#include <QOffscreenSurface>
#include <QOpenGLContext>

namespace kiln {
namespace {

bool isPlainImage(const std::string& path)
{
    const AssetKind kind = assetKindOf(path);
    return kind == AssetKind::Picture || (kind == AssetKind::Image && !path.ends_with(".texture"));
}

Scene studioFor(const std::string& path)
{
    Record subject{{{"Mesh", "primitive"}, "sphere"}};
    switch (assetKindOf(path)) {
    case AssetKind::Model: subject = {{{"Mesh", "model"}, path}}; break;
    case AssetKind::Material: subject.add({{"Mesh", "material"}, path}); break;
    case AssetKind::Surface: subject.add({{"Material", "surface"}, path}); break;
    default: subject = {{PrefabLink::prefabKey, path}};
    }
    Scene scene;
    std::ignore = scene.insert({"subject", {}, subject});
    std::ignore = scene.insert({"sky", {}, {{{"Environment", "ambient"}, 0.35}}});
    std::ignore = scene.insert({"sun", {}, {{{"Light", "kind"}, "sun"}, {ObjectKey::rotation, glm::vec3(45, 0, 10)}}});
    return scene;
}

QImage copyOf(const Result<Image>& image)
{
    return image ? QImage(image->pixels.data(), image->width, image->height, QImage::Format_RGBA8888).copy() : QImage();
}

} // namespace

ThumbnailPainter::ThumbnailPainter(QOffscreenSurface& surface, ImportProgress& progress)
    : m_surface(&surface)
    , m_progress(&progress)
{}

ThumbnailPainter::~ThumbnailPainter()
{
    if (m_renderer)
        m_context->makeCurrent(m_surface);
}

bool ThumbnailPainter::canPaint(const std::string& path)
{
    const AssetKind kind = assetKindOf(path);
    return isPlainImage(path) || isPrefabFile(path) || kind == AssetKind::Model || kind == AssetKind::Material
           || kind == AssetKind::Surface;
}

QImage ThumbnailPainter::paint(const ProjectFiles& files, const std::string& path)
{
    return isPlainImage(path) ? paintImage(files.root() / path) : paintStaged(files, path);
}

QImage ThumbnailPainter::paintImage(const std::filesystem::path& file)
{
    const auto readInProcess = [&file] {
        constexpr int longestSide = 8192; // A file of a few bytes can ask for gigabytes.
        QImageReader reader(QString::fromStdString(file.string()));
        return std::max(reader.size().width(), reader.size().height()) > longestSide ? QImage() : reader.read();
    };
    const QImage whole = assetKindOf(file.string()) == AssetKind::Image
                             ? copyOf(m_importer.importImage(file, *m_progress))
                             : readInProcess();
    const bool isLarge = std::max(whole.width(), whole.height()) > size;
    return whole.isNull() ? whole
                          : whole.scaled(size, size, Qt::KeepAspectRatio,
                                         isLarge ? Qt::SmoothTransformation : Qt::FastTransformation);
}

QImage ThumbnailPainter::paintStaged(const ProjectFiles& files, const std::string& path)
{
    m_faults.clear();
    Document document(files, studioFor(path));
    AssetCache assets(files, m_importer, m_faults);
    Stage stage(document, assets, m_faults);
    Extractor& extractor = stage.extractor();
    for (extractor.extract(); !assets.loading().empty() && !m_progress->cancelled; extractor.extract())
        assets.wait(std::chrono::milliseconds(20));
    const bool isBroken = assetKindOf(path) == AssetKind::Model && assets.model(path, {}).failed;
    if (isBroken || m_progress->cancelled || extractor.bounds().empty() || !prepareRenderer())
        return {};
    return copyOf(m_renderer->drawImage(extractor.drawList(), View::framing(extractor.bounds(), 1.0f), {size, size},
                                        {.transparentBackground = true, .filters = false}));
}

bool ThumbnailPainter::prepareRenderer()
{
    if (!m_context) {
        m_context = std::make_unique<QOpenGLContext>();
        m_context->create();
    }
    if (!m_context->isValid() || !m_context->makeCurrent(m_surface))
        return false;
    if (Result<std::unique_ptr<Renderer>> made = m_renderer ? Error() : Renderer::create(m_faults))
        m_renderer = std::move(*made);
    return m_renderer != nullptr;
}

} // namespace kiln
