#pragma once

#include "core/textures/LiveTexture.h"

#include <map>

namespace kiln {

/// The textures that a scene's scripts make in play. They have no files; a name of theirs stands where a path may.
class ScriptPictures {
public:
    /// Begins each name.
    static constexpr std::string_view prefix = "script:";

    /// Null if there is none of that name.
    std::shared_ptr<const Image> standIn(const std::string& name) const;

    // These start a picture afresh if it had another kind or size.
    Canvas& canvas(const std::string& name, glm::ivec2 size);
    LiveTexture::Shot& shot(const std::string& name, glm::ivec2 size);

    void remove(const std::string& name);
    void clear();

    void addTo(DrawList& list) const;
    /// Rises whenever standIn() may give something else than before.
    std::uint64_t revision() const { return m_revision; }

private:
    struct Picture {
        std::shared_ptr<const Image> standIn;
        std::shared_ptr<LiveTexture> live;
        std::shared_ptr<Canvas> canvas; ///< Null for a shot.
    };

    Picture& obtain(const std::string& name, glm::ivec2 size, bool isCanvas);

    std::map<std::string, Picture> m_pictures;
    std::uint64_t m_revision = 0;
};

} // namespace kiln
