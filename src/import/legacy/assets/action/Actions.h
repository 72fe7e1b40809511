#pragma once

#include "import/legacy/Conversion.h"
#include "import/legacy/assets/action/Curve.h"

namespace kiln::legacy::assets {

/// What curves animate.
struct Subject {
    enum class Owner { Object, Bone, ShapeKey };

    Owner owner = Owner::Object; ///< An object stands for its lamp, camera and material too.
    std::string item;            ///< The bone's or the key's name.
    std::string property;        ///< Such as "location".

    auto operator<=>(const Subject&) const = default;
};

/// The curves for the up to four numbers of one property.
struct Channels {
    std::array<std::optional<Curve>, 4> curves;

    /// `own` gives the numbers that have no curve.
    glm::vec4 at(double frame, glm::vec4 own) const;
};

struct Action {
    std::string name;       ///< Unlike that of any other action of the game.
    double lastFrame = 0.0; ///< That of its last key, or as far as it is played if a curve goes on beyond its keys.
    std::map<Subject, Channels> subjects;

    /// Null if it has no curves for that.
    const Channels* find(const Subject& subject) const;
    std::string title() const { return "action '" + name + '\''; }
};

/// The actions of a game and of its libraries.
class Actions {
public:
    explicit Actions(Conversion& conversion);

    const std::vector<const Action*>& all() const { return m_all; }
    const Action& of(Struct action);

private:
    void readCurves(Struct source, Action& action) const;

    Conversion* m_conversion;
    std::map<Struct, double> m_reaches; ///< The last frame that any actuator plays.
    std::map<Struct, Action> m_actions;
    std::map<std::string, int> m_names; ///< How often each was wished for.
    std::vector<const Action*> m_all;
};

} // namespace kiln::legacy::assets
