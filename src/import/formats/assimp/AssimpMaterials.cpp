#include "import/formats/assimp/AssimpMaterials.h"

#include "import/formats/ImportContext.h"
#include "import/formats/assimp/AssimpScene.h"

namespace kiln {
namespace {

/// The last three parameters are what an AI_MATKEY macro expands to.
template <class T> T property(const aiMaterial& material, T fallback, const char* key, unsigned type, unsigned index)
{
    material.Get(key, type, index, fallback);
    return fallback;
}

glm::vec3 color(const aiMaterial& material, glm::vec3 fallback, const char* key, unsigned type, unsigned index)
{
    aiColor4D value(fallback.r, fallback.g, fallback.b, 1.0f);
    material.Get(key, type, index, value);
    return {value.r, value.g, value.b};
}

TextureWrap wrapMode(int mode)
{
    if (mode == aiTextureMapMode_Wrap)
        return TextureWrap::Repeat;
    return mode == aiTextureMapMode_Mirror ? TextureWrap::Mirror : TextureWrap::Clamp;
}

} // namespace

ClassicMaterial AssimpMaterials::read(const aiMaterial& source)
{
    ClassicMaterial material;
    material.diffuse = color(source, glm::vec3(1.0f), AI_MATKEY_COLOR_DIFFUSE);
    material.specular = color(source, material.specular, AI_MATKEY_COLOR_SPECULAR)
                        * property(source, 1.0f, AI_MATKEY_SHININESS_STRENGTH);
    material.emission = color(source, material.emission, AI_MATKEY_COLOR_EMISSIVE);
    material.shininess = property(source, material.shininess, AI_MATKEY_SHININESS);
    material.opacity = property(source, material.opacity, AI_MATKEY_OPACITY);
    material.diffuseMap = readMap(source, {aiTextureType_DIFFUSE, aiTextureType_BASE_COLOR});
    material.emissionMap = readMap(source, {aiTextureType_EMISSIVE, aiTextureType_EMISSION_COLOR});
    material.opacityMap = readMap(source, {aiTextureType_OPACITY});
    material.bumpMap = readMap(source, {aiTextureType_NORMALS, aiTextureType_NORMAL_CAMERA, aiTextureType_HEIGHT});
    return material;
}

ClassicMap AssimpMaterials::readMap(const aiMaterial& source, std::initializer_list<unsigned> types)
{
    for (const unsigned type : types) {
        const std::string reference(toText(property(source, aiString(), AI_MATKEY_TEXTURE(type, 0))));
        if (reference.empty())
            continue;
        ClassicMap map{[this, reference] { return image(reference); }};
        map.layout.wrapU = wrapMode(property<int>(source, aiTextureMapMode_Wrap, AI_MATKEY_MAPPINGMODE_U(type, 0)));
        map.layout.wrapV = wrapMode(property<int>(source, aiTextureMapMode_Wrap, AI_MATKEY_MAPPINGMODE_V(type, 0)));
        map.layout.uvSet = property(source, 0, AI_MATKEY_UVWSRC(type, 0)) == 1 ? 1 : 0;
        const aiUVTransform uv = property(source, aiUVTransform(), AI_MATKEY_UVTRANSFORM(type, 0));
        map.setTransform({uv.mTranslation.x, uv.mTranslation.y}, {uv.mScaling.x, uv.mScaling.y}, uv.mRotation);
        return map;
    }
    return {};
}

const aiTexture* AssimpMaterials::embedded(const std::string& reference) const
{
    // Assimp's own search compares file names alone, which confuses images from different folders.
    for (const aiTexture* texture : items(m_scene->mTextures, m_scene->mNumTextures)) {
        if (toText(texture->mFilename) == reference)
            return texture;
    }
    return m_scene->GetEmbeddedTexture(reference.c_str());
}

std::shared_ptr<const Image> AssimpMaterials::image(const std::string& reference)
{
    const aiTexture* texture = embedded(reference);
    if (!texture || !texture->pcData)
        return m_context->namedImage(reference, m_context->location());
    // FBX and Collada embed whole image files, for which the width is the size in bytes.
    const auto [entry, isNew] = m_embedded.try_emplace(texture);
    if (isNew)
        entry->second =
            m_context->embeddedImage(reference, {reinterpret_cast<char*>(texture->pcData), texture->mWidth});
    return entry->second;
}

} // namespace kiln
