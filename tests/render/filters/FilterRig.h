#pragma once

#include "render/Studio.h"
#include "support/Play.h"

#include <random>

namespace kiln::test {

/// A game whose filters are run over a studio's picture: at first, a different colour in each pixel.
class FilterRig {
public:
    explicit FilterRig(const std::string& objects, const Play::Files& files = {})
        : play("format = 1\n" + objects, files)
    {
        Image noise{Studio::side, Studio::side, {}};
        std::minstd_rand random(7);
        for (int index = 0; index < 4 * Studio::side * Studio::side; ++index)
            noise.pixels.push_back(index % 4 == 3 ? 255 : 90 + random() % 64);
        MaterialData material = unlit(glm::vec4(1.0f));
        material.textures[BaseColorSlot] = {.image = std::make_shared<Image>(std::move(noise)), .smooth = false};
        backdrop = studio.add(square(), std::move(material), placed({0, 0, 0}, glm::vec3(4.0f)));
        studio.draw();
        unfiltered = studio.picture();
    }

    /// Gives the studio the game's filters as they are now.
    void extract()
    {
        play.game().stage().loadAll();
        const DrawList& list = play.game().stage().extractor().drawList();
        studio.list.filters = list.filters;
        studio.list.textures = list.textures;
    }

    /// Returns the colour in the middle.
    Color draw()
    {
        extract();
        studio.draw();
        return studio.at(0, 0);
    }

    void fill(glm::vec3 color) { studio.setMaterial(backdrop, unlit(glm::vec4(color, 1.0f))); }

    /// The files of those that run, in order, without the library's prefix and the ending.
    std::string running()
    {
        extract();
        StringList names;
        for (const DrawFilter& filter : studio.list.filters) {
            const std::string& file = filter.material->shader->fragment.file;
            const std::size_t start = file.starts_with("kiln:") ? file.find('_') + 1 : 0;
            if (filter.strength > 0.0f)
                names.push_back(file.substr(start, file.rfind('.') - start));
        }
        return join(names, " ");
    }

    /// Runs the ticks in which a key is pressed and let go.
    void press(const std::string& key)
    {
        const std::uint64_t next = play.game().ticks() + 1;
        play.input(concat(next, " down ", key, '\n', next + 1, " up ", key, '\n'));
        play.run(3);
    }

    void rewrite(const std::string& file, const std::string& text)
    {
        play.folder.write(file, text);
        play.game().stage().reloadChanged();
    }

    std::string reports() const { return play.reports() + studio.reported(); }

    Play play;
    Studio studio;
    std::uint32_t backdrop = 0;
    Image unfiltered;
};

/// An object with a Filter component.
inline std::string filterObject(const std::string& id, const std::string& kind, const std::string& more = {})
{
    const bool isFile = kind.find('.') != std::string::npos;
    return concat("[objects.", id, "]\nFilter.", isFile ? "shader" : "kind", " = \"", kind, "\"\n", more, '\n');
}

/// An object with logic, whose first line is the third of this text.
inline std::string logicObject(const std::string& id, const std::string& logic, const std::string& more = {})
{
    return concat("[objects.", id, "]\nlogic = '''\n", logic, "'''\n", more, '\n');
}

inline std::string onKey(const std::string& key, const std::string& actuators)
{
    return concat("when Keyboard(key: \"", key, "\") -> ", actuators, '\n');
}

} // namespace kiln::test
