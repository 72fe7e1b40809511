#include "import/legacy/assets/material/Finishes.h"

#include "core/base/Text.h"
#include "import/legacy/assets/material/Composite.h"

namespace kiln::legacy::assets {
namespace {

/// Material.mode.
enum MaterialMode : unsigned {
    VertexLight = 16,
    VertexPaint = 128,
    FaceTextures = 2048,
    Transparent = 1 << 16,
    CastsBufferShadows = 1 << 25,
};

/// GameSettings.flag and alpha_blend.
enum GameFlag : unsigned { CullsBack = 16, IsText = 64, NoPhysics = 128, Invisible = 256 };
enum GameBlending { SolidBlending = 0, AddBlending = 1, ClipBlending = 4, CoverageBlending = 16 };

/// MTFace.mode.
enum FaceFlag : unsigned {
    FaceCollides = 1,
    FaceTextured = 4,
    FaceLit = 16,
    FaceBillboard = 256 | 4096 | 8192,
    FaceTwoSided = 512,
    FaceInvisible = 1024,
    FaceObjectColor = 2048,
    FaceText = 16384,
};

class FinishMaker {
public:
    FinishMaker(Struct material, const FaceLook& face, Conversion& conversion, Images& images)
        : m_material(material)
        , m_face(face)
        , m_title(material ? concat("material '", material.name(), '\'') : "faces with no material")
        , m_look(Look::of(conversion.startScene))
        , m_report(&conversion.report)
        , m_images(&images)
    {}

    Finish make(bool hasColors)
    {
        m_finish.name = m_material.name();
        if (m_material.isMissing())
            m_report->leftOut(m_title, "", "its library is missing, so it is grey");
        readSettings();
        if (!m_finish.isDrawn)
            return m_finish;
        const Struct source = m_look.isGlsl() && m_material.flag("use_nodes", 1) ? readNodes() : readPlain(m_material);
        addFaceImage();
        const bool isUnlitFace = m_face.hasFlags && !m_look.isGlsl() && !faceHas(FaceLit);
        m_paint.isShadeless = m_paint.isShadeless || isUnlitFace || (!m_material && !m_layers.empty());
        m_finish.usesVertexColors =
            hasColors && (source.flag("mode", VertexPaint | VertexLight) || !m_material || isUnlitFace);
        if ((m_finish.usesVertexColors && !source.flag("mode", VertexLight)) || (!m_material && m_paint.isShadeless))
            m_paint.color = glm::vec3(1.0f);
        if (!m_material.flag("mode", Transparent) && (m_look.isGlsl() || m_blending == SolidBlending))
            m_paint.alpha = 1.0f;

        const ImageFile::Alpha alpha = addColorTexture();
        setSurface(source, alpha);
        addOtherTextures();
        return m_finish;
    }

private:
    bool faceHas(unsigned flags) const { return (static_cast<unsigned>(m_face.flags) & flags) != 0; }
    bool isSeeThrough() const { return m_blending != SolidBlending || m_material.flag("mode", Transparent); }

    void readSettings()
    {
        const Struct game = m_material.part("game");
        const bool isOld = m_face.hasFlags;
        m_blending = isOld ? m_face.blending : game.integer("alpha_blend");
        m_finish.isDrawn = !(isOld ? faceHas(FaceInvisible) : game.flag("flag", Invisible));
        m_finish.collides = isOld ? faceHas(FaceCollides) : !game.flag("flag", NoPhysics);
        m_finish.surface.doubleSided = isOld ? faceHas(FaceTwoSided) : game && !game.flag("flag", CullsBack);
        m_finish.usesObjectColor = faceHas(FaceObjectColor) || m_material.flag("shade_flag", 2);
        m_finish.isWire = m_material.integer("material_type") == 3;
        m_finish.castsShadows = (static_cast<unsigned>(m_material.integer("mode", -1)) & CastsBufferShadows) != 0
                                && (m_material.integer("mode2", 1) & 1) != 0;
        if (faceHas(FaceBillboard) || game.integer("face_orientation") != 0)
            m_report->approximated(m_title, "", "its faces do not turn to the camera or lie on the ground");
        if (faceHas(FaceText) || game.flag("flag", IsText)) // They only say where a bitmap font's letters go.
            m_finish.isDrawn = false;
    }

    Struct readPlain(Struct material)
    {
        m_paint = Paint::of(material);
        m_layers = readLayers(material, m_title, m_look.isGlsl(), *m_report);
        return material;
    }

    /// Gives the plain material that stands for them.
    Struct readNodes()
    {
        Struct inner;
        Struct image;
        for (const Struct node : m_material.follow("nodetree").list("nodes")) {
            const Struct used = node.follow("id");
            if (used.type() == "Material" && (!inner || (!inner.follow("mtex") && used.follow("mtex"))))
                inner = used;
            if (const Struct shown = used.type() == "Image" ? used : used.follow("ima");
                !image && Images::isPicture(shown))
                image = shown;
        }
        const Struct source = readPlain(inner ? inner : m_material);
        std::string stand = concat("the material '", source.name(), '\'');
        if (image && !hasColorLayer()) {
            m_layers.push_back({.name = image.name(), .image = image, .color = 1.0f, .alpha = 1.0f});
            stand += concat(" with the image '", image.name(), '\'');
        }
        m_report->approximated(m_title, "", concat("its nodes are not converted; ", stand, " stands for them"));
        return source;
    }

    bool hasColorLayer() const
    {
        return std::ranges::any_of(m_layers, [](const Layer& layer) { return layer.color > 0; });
    }

    void addFaceImage()
    {
        if (!Images::isPicture(m_face.image) || (m_face.hasFlags && !faceHas(FaceTextured)))
            return;
        const bool isAsked =
            !m_material || m_material.flag("mode", FaceTextures) || m_look.mode == Look::Mode::FaceTextures;
        if (m_look.isGlsl() ? !isAsked || hasColorLayer() : !isAsked && hasColorLayer())
            return;
        std::erase_if(m_layers, [](const Layer& layer) { return layer.color > 0; });
        m_layers.insert(m_layers.begin(),
                        {.name = m_face.image.name(), .image = m_face.image, .color = 1.0f, .alpha = 1.0f});
    }

    /// The layers for colour and alpha that are laid out as the first for colour is.
    std::vector<Layer> colorLayers()
    {
        const auto lead = std::ranges::find_if(m_layers, [](const Layer& layer) { return layer.color > 0; });
        std::vector<Layer> chosen;
        for (Layer layer : m_layers) {
            // The fixed pipeline passes on the alpha of its first texture, whatever that is meant for.
            layer.alpha = isSeeThrough() ? layer.alpha : 0.0f;
            const bool passesAlpha = isSeeThrough() && !m_look.isGlsl() && chosen.empty() && layer.color > 0;
            if (layer.color <= 0 && layer.alpha <= 0)
                continue;
            const Mapping& wanted =
                lead != m_layers.end() ? lead->mapping : (chosen.empty() ? layer : chosen[0]).mapping;
            if (!isLaidAlike(layer.mapping, wanted)) {
                m_report->leftOut(m_title, concat("texture '", layer.name, '\''), "it is laid out unlike the first");
                continue;
            }
            const bool isSolid = m_images->fileOf(layer.image).alpha == ImageFile::Alpha::None;
            layer.hasAlpha = layer.hasAlpha && (layer.color > 0 || !isSolid);
            layer.alpha = passesAlpha ? 1.0f : layer.alpha;
            chosen.push_back(std::move(layer));
        }
        return chosen;
    }

    /// A map with no name is the active one, which is as a rule the one that others name.
    static bool isLaidAlike(Mapping first, const Mapping& second)
    {
        if (first.uvName.empty() || second.uvName.empty())
            first.uvName = second.uvName;
        first.wrap = second.wrap;
        return first == second;
    }

    /// Whether the image of the only layer can be used as it is.
    bool isSimple(const Layer& layer, const ImageFile& file) const
    {
        const bool showsGround = m_look.isGlsl() && layer.alpha <= 0 && file.alpha != ImageFile::Alpha::None;
        const bool isPlainBlend = layer.blending == Layer::Blending::Mix || layer.blending == Layer::Blending::Multiply;
        return layer.color > 0.99f && isPlainBlend && !showsGround && m_blending != AddBlending
               && (layer.alpha <= 0 || (layer.alpha > 0.99f && layer.hasAlpha));
    }

    /// Leaves in `m_paint` what the texture is multiplied by.
    ImageFile::Alpha addColorTexture()
    {
        const std::vector<Layer> layers = colorLayers();
        if (layers.empty())
            return ImageFile::Alpha::None;
        const Layer& first = layers.front();
        ImageFile file = m_images->fileOf(first.image);
        const bool multiplies = first.blending == Layer::Blending::Multiply;
        // With GLSL a texture covers the material's colour. The fixed pipeline tints it.
        const bool covers = m_look.isGlsl() && !multiplies && first.color > 0;
        const bool setsAlpha = std::ranges::any_of(layers, [](const Layer& layer) { return layer.alpha > 0; });
        const bool keepsAlpha = !setsAlpha || (m_paint.alpha > 0 && (multiplies || !m_look.isGlsl()));
        if (!file.isPlaceholder && (layers.size() > 1 || !isSimple(first, file))) {
            const glm::vec4 ground(covers ? m_paint.color : glm::vec3(1.0f),
                                   keepsAlpha || multiplies ? 1.0f : m_paint.alpha);
            const Composite composite{layers, ground, m_blending == AddBlending};
            file = m_images->add(m_material ? m_material.name() : first.name, composite.flatten(*m_images, m_look));
        }
        m_finish.color = {file.path, first.mapping};
        m_finish.hidesOwnColor = covers;
        m_finish.usesVertexColors = m_finish.usesVertexColors && (!covers || !m_material);
        m_paint.color = covers ? glm::vec3(1.0f) : m_paint.color;
        m_paint.alpha = keepsAlpha ? m_paint.alpha : 1.0f;
        return file.alpha;
    }

    void setSurface(Struct source, ImageFile::Alpha textureAlpha)
    {
        Surface& surface = m_finish.surface;
        const float brightest =
            std::max({source.number("specr", 1), source.number("specg", 1), source.number("specb", 1)});
        surface.shading = m_paint.isShadeless ? Shading::Unlit : Shading::Phong;
        surface.baseColor = m_paint.baseColor(m_look);
        surface.emission = m_paint.emission(m_look);
        surface.specular = m_look.linear(glm::vec3(source.number("spec", 0.5f) * brightest)).x;
        surface.shininess = std::clamp(source.number("har", 50.0f), 1.0f, 511.0f);

        if (m_blending == AddBlending) {
            m_report->approximated(m_title, "", "it is blended by its brightness, in place of being added");
            const glm::vec3 color = surface.baseColor;
            const float peak = std::clamp(std::max({color.r, color.g, color.b}), 1e-6f, 1.0f);
            surface.baseColor = {color / peak,
                                 surface.baseColor.a * peak * (m_finish.color.path.empty() ? 0.6f : 1.0f)};
        }
        // Holes need no sorting, and cast shadows.
        const bool isCutout =
            textureAlpha == ImageFile::Alpha::Cutout && surface.baseColor.a >= 1 && !m_finish.usesObjectColor;
        const bool mayFade = textureAlpha != ImageFile::Alpha::None || surface.baseColor.a < 1
                             || m_finish.usesObjectColor || m_material.follow("adt");
        if (isSeeThrough() && mayFade) {
            const bool isMasked = isCutout || m_blending == ClipBlending || m_blending == CoverageBlending;
            surface.alphaMode = isMasked ? AlphaMode::Mask : AlphaMode::Blend;
        }
    }

    std::string normalMapOf(const Layer& layer)
    {
        if (!layer.isHeightMap)
            return m_images->fileOf(layer.image).path;
        const Image heights = m_images->pixelsOf(layer.image);
        layer.image.file().spend(heights.pixels.size());
        return m_images->add(layer.image.name() + " normals", normalsOfHeights(heights)).path;
    }

    void addOtherTextures()
    {
        Surface& surface = m_finish.surface;
        if (m_paint.isShadeless)
            return;
        if (m_paint.emit > 0)
            m_finish.emission = m_finish.color;
        const auto normal = std::ranges::find_if(m_layers, [](const Layer& layer) { return layer.normal != 0; });
        if (normal != m_layers.end() && !m_images->fileOf(normal->image).isPlaceholder) {
            m_finish.normal = {normalMapOf(*normal), normal->mapping};
            surface.normalStrength = std::clamp(normal->normal, -1.0f, 1.0f);
        }
        const auto glow = std::ranges::find_if(m_layers, [](const Layer& layer) { return layer.emit > 0; });
        if (glow != m_layers.end() && !m_images->fileOf(glow->image).isPlaceholder) {
            m_finish.emission = {m_images->fileOf(glow->image).path, glow->mapping};
            surface.emission = m_look.linear(m_paint.color * glow->emit);
        }
    }

    Struct m_material;
    FaceLook m_face;
    std::string m_title;
    Look m_look;
    ImportReport* m_report;
    Images* m_images;

    Finish m_finish;
    Paint m_paint;
    std::vector<Layer> m_layers;
    int m_blending = SolidBlending;
};

} // namespace

const Finish& Finishes::of(Struct material, FaceLook face, bool hasColors)
{
    face.flags &= ~(2 | 8 | 32 | 64 | 128); // These change nothing.
    const auto [place, isNew] = m_finishes.try_emplace({material, face, hasColors});
    if (isNew)
        place->second = FinishMaker(material, face, *m_conversion, *m_images).make(hasColors);
    return place->second;
}

} // namespace kiln::legacy::assets
