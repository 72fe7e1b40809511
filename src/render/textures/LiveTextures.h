#pragma once

#include "core/assets/Image.h"
#include "core/base/Result.h"

#include <glm/glm.hpp>

#include <map>
#include <memory>

namespace kiln {

struct DrawList;
struct LiveTexture;
struct Stores;
struct TextureFrame;
struct View;

/// Keeps a DrawList's .texture files drawn: only those that may be seen, and each after those that it reads.
/// In a cycle, the one that was asked for first is read as it was a frame ago.
class LiveTextures {
public:
    explicit LiveTextures(Stores& stores);
    ~LiveTextures();

    /// Tells the TextureStore of the list's stand-ins. Call it before anything obtains them.
    void adopt(const DrawList& list);
    /// Links and reports what they all need.
    void prepare();

    /// Brings those of a view up to date. It leaves OpenGL's defaults behind, but any framebuffer and viewport.
    void draw(const TextureFrame& frame, const View& view, glm::ivec2 size);
    /// Brings one up to date, seen or not, and reads it back.
    Result<Image> read(const TextureFrame& frame, const Image& standIn);

private:
    struct Entry;

    /// Returns how many pictures it has had, or 0 if it is no stand-in or is waiting for the caller.
    std::uint64_t refresh(const TextureFrame& frame, const Image* standIn);

    Stores* m_stores;
    std::vector<std::shared_ptr<const LiveTexture>> m_adopted;
    std::map<const Image*, std::unique_ptr<Entry>> m_entries; ///< By stand-in.
    std::uint64_t m_frames = 0;
};

} // namespace kiln
