#include "game/textures/ScriptPictures.h"

#include "core/draw/DrawList.h"
#include "core/textures/Canvas.h"

namespace kiln {

std::shared_ptr<const Image> ScriptPictures::standIn(const std::string& name) const
{
    const auto found = m_pictures.find(name);
    return found == m_pictures.end() ? nullptr : found->second.standIn;
}

Canvas& ScriptPictures::canvas(const std::string& name, glm::ivec2 size)
{
    return *obtain(name, size, true).canvas;
}

LiveTexture::Shot& ScriptPictures::shot(const std::string& name, glm::ivec2 size)
{
    return std::get<LiveTexture::Shot>(obtain(name, size, false).live->source);
}

ScriptPictures::Picture& ScriptPictures::obtain(const std::string& name, glm::ivec2 size, bool isCanvas)
{
    Picture& picture = m_pictures[name];
    if (picture.live && picture.live->size == size && (picture.canvas != nullptr) == isCanvas)
        return picture;
    ++m_revision;
    picture.standIn = std::make_shared<const Image>(Image{size.x, size.y, {}});
    picture.canvas = isCanvas ? std::make_shared<Canvas>(Canvas::Start{size}) : nullptr;
    picture.live = std::make_shared<LiveTexture>(
        LiveTexture{name, picture.standIn, size, TextureWrap::Repeat, true, LiveTexture::Shot()});
    if (isCanvas)
        picture.live->source = LiveTexture::Pixels{picture.canvas};
    return picture;
}

void ScriptPictures::remove(const std::string& name)
{
    m_revision += m_pictures.erase(name);
}

void ScriptPictures::clear()
{
    m_revision += m_pictures.size();
    m_pictures.clear();
}

void ScriptPictures::addTo(DrawList& list) const
{
    for (const auto& [name, picture] : m_pictures)
        list.textures.push_back(picture.live);
}

} // namespace kiln
