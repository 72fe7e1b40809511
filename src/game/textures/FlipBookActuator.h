#pragma once

#include "core/base/Text.h"
#include "game/materials/TextureLibrary.h"
#include "game/textures/TextureFile.h"
#include "game/textures/TextureSeat.h"
#include "logic/brick/Linker.h"

namespace kiln::logic {

class FlipBookActuator {
public:
    static constexpr bool lasting = false;

    static void describe(TypeBuilder<FlipBookActuator>& type)
    {
        type.name("FlipBook").doc("Turns a [flip-book](textures.md#flip-books) to a frame, wherever that is shown.");
        type.field("texture", &FlipBookActuator::m_texture)
            .asset(AssetKind::Image)
            .doc("The flip-book's .texture file.");
        type.field("frame", &FlipBookActuator::m_frame).min(0).doc("From 0. Past the last, its `playback` applies.");
        type.field("play", &FlipBookActuator::m_plays).doc("Whether it plays on from there, or stays.");
    }

    void link(Linker& linker)
    {
        linker.require("texture");
        m_seat = &linker.world().service<TextureSeat>();
    }

    void act(BrickCall& call, const Subject& subject) const
    {
        const Name path = m_texture(call, subject);
        const FlipBookCue cue{m_frame(call, subject), m_plays(call, subject), call.tick.time};
        if (call.failed())
            return;
        TextureFile* file = m_seat->library && isTextureFile(path.text()) ? &m_seat->library->file(path) : nullptr;
        if (file && file->settings() && file->settings()->kind == TextureSettings::Kind::FlipBook)
            file->cue = cue;
        else
            call.fail(concat(path, ": this is not a .texture file whose kind is \"flip_book\""));
    }

private:
    Param<std::string> m_texture;
    Param<int> m_frame;
    Param<bool> m_plays{true};

    const TextureSeat* m_seat = nullptr;
};

} // namespace kiln::logic
