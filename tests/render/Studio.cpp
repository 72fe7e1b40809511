#include "Studio.h"

#include "core/base/Text.h"
#include "render/pass/Readback.h"

#include <glm/gtc/matrix_transform.hpp>

namespace kiln::test {
namespace {

constexpr float metresAcross = 4.0f;

template <class T> T required(Result<T> result)
{
    if (!result)
        qFatal("%s", result.error().text().c_str());
    return std::move(*result);
}

} // namespace

std::string colorDifference(Color actual, Color expected)
{
    if (glm::all(glm::lessThanEqual(glm::abs(actual - expected), Color(2))))
        return {};
    const auto text = [](Color color) { return concat('(', color.r, ", ", color.g, ", ", color.b, ')'); };
    return concat(text(actual), " is not ", text(expected));
}

Color encodedNormal(glm::vec3 normal)
{
    return glm::round((glm::normalize(normal) * 0.5f + 0.5f) * 255.0f);
}

glm::ivec4 pixelOf(const Image& image, glm::ivec2 pixel)
{
    const std::uint8_t* channels = &image.pixels.at((pixel.y * image.width + pixel.x) * 4);
    return {channels[0], channels[1], channels[2], channels[3]};
}

MeshData square()
{
    MeshData mesh;
    mesh.indices = {0, 1, 2, 0, 2, 3};
    mesh.positions = {{-0.5f, -0.5f, 0}, {0.5f, -0.5f, 0}, {0.5f, 0.5f, 0}, {-0.5f, 0.5f, 0}};
    mesh.normals.assign(4, {0, 0, 1});
    mesh.uvs[0] = {{0, 1}, {1, 1}, {1, 0}, {0, 0}};
    mesh.bounds = {mesh.positions[0], mesh.positions[2]};
    return mesh;
}

MaterialData unlit(glm::vec4 color)
{
    return {.surface = {.shading = Shading::Unlit, .baseColor = color}};
}

Texture textureOf(int width, std::initializer_list<glm::u8vec4> pixels)
{
    Image image{width, static_cast<int>(pixels.size()) / width, {}};
    for (const glm::u8vec4 pixel : pixels)
        image.pixels.insert(image.pixels.end(), {pixel.r, pixel.g, pixel.b, pixel.a});
    return {.image = std::make_shared<Image>(std::move(image)), .smooth = false};
}

glm::mat4 placed(glm::vec3 position, glm::vec3 scale)
{
    return glm::scale(glm::translate(glm::mat4(1.0f), position), scale);
}

Studio::Studio() : view{.toWorld = placed({0, 0, 10}), .farClip = 100.0f, .orthographicHeight = metresAcross}
{
    QSurfaceFormat format;
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    m_surface.setFormat(format);
    m_surface.create();
    m_context.setFormat(format);
    m_context.create();
    m_context.makeCurrent(&m_surface);
    m_renderer = required(Renderer::create(m_diagnostics));
    m_target = required(Framebuffer::create(gl(), {side, side}, {}));
}

std::uint32_t Studio::add(std::shared_ptr<const MeshData> mesh, MaterialData material, const glm::mat4& transform)
{
    const auto index = static_cast<std::uint32_t>(list.items.size());
    list.items.push_back({.mesh = std::move(mesh), .owner = index});
    setMaterial(index, std::move(material));
    move(index, transform);
    return index;
}

std::uint32_t Studio::add(MeshData mesh, MaterialData material, const glm::mat4& transform)
{
    return add(std::make_shared<MeshData>(std::move(mesh)), std::move(material), transform);
}

void Studio::move(std::uint32_t item, const glm::mat4& transform)
{
    list.items[item].transform = transform;
    list.items[item].bounds = list.items[item].mesh->bounds.transformed(transform);
    list.moved.mark(item);
}

void Studio::setMaterial(std::uint32_t item, MaterialData material)
{
    list.items[item].material = std::make_shared<MaterialData>(std::move(material));
    list.replaced.mark(item);
}

void Studio::pose(std::uint32_t item, Deformation deformation)
{
    list.items[item].deformation = std::make_unique<Deformation>(std::move(deformation));
    list.items[item].bounds = {glm::vec3(-metresAcross), glm::vec3(metresAcross)};
    list.moved.mark(item);
}

void Studio::remove(std::uint32_t item)
{
    list.items[item] = {};
    list.replaced.mark(item);
}

void Studio::addSun(glm::vec3 direction, float intensity)
{
    list.lights.push_back({.kind = LightKind::Sun, .direction = direction, .intensity = glm::vec3(intensity)});
}

const RenderStats& Studio::draw(RenderPass pass)
{
    m_renderer->draw(list, view, target(), {.pass = pass});
    readBack();
    return m_renderer->stats();
}

void Studio::readBack()
{
    m_picture = required(readImage(gl(), *m_target));
    QCOMPARE(gl().glGetError(), GLenum{GL_NO_ERROR});
}

glm::ivec2 Studio::pixelAt(float x, float y)
{
    return (glm::vec2(x, -y) / metresAcross + 0.5f) * float{side};
}

} // namespace kiln::test
