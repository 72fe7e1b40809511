#pragma once

#include <set>
#include <string>
#include <vector>

namespace kiln::legacy {

/// What became of each part of a game.
class ImportReport {
public:
    enum class Outcome { Converted, Approximated, LeftOut };

    struct Line {
        Outcome outcome = Outcome::Converted;
        std::string object; ///< Or whatever else it is about, such as a scene or a material. Empty for the whole game.
        std::string part;   ///< Such as "sensor 'Jump'" or "modifier 'Bevel'". Empty for the whole object.
        std::string text;   ///< What it became, or how and why it differs.

        auto operator<=>(const Line&) const = default;
    };

    /// Of the file's own objects that its scenes have, each once, whether or not their bricks are wired.
    struct Counts {
        std::size_t objects = 0;
        std::size_t sensors = 0;
        std::size_t controllers = 0;
        std::size_t actuators = 0;
        std::size_t properties = 0;
    };

    // A line that is there already is not added again.
    void converted(std::string object, std::string part, std::string text);
    void approximated(std::string object, std::string part, std::string text);
    void leftOut(std::string object, std::string part, std::string text);

    const std::vector<Line>& lines() const { return m_lines; }
    std::string json() const;
    /// The counts, and then all that was approximated or left out. With `isFull`, also all that was converted.
    std::string text(bool isFull) const;

    Counts counts;

private:
    void add(Line line);

    std::vector<Line> m_lines;
    std::set<Line> m_known;
};

} // namespace kiln::legacy
