#pragma once

#include "import/legacy/logic/BrickText.h"
#include "import/legacy/logic/Expressions.h"
#include "import/legacy/scenes/Unit.h"

namespace kiln::legacy {

struct Job;

/// One of Blender's bricks that is being translated, and all that its translation may ask.
struct OldBrick {
    Job& job;
    const Unit& unit;
    BrickKind kind;
    Struct brick;
    Struct owner;
    bool isForeign = false; ///< It is written in another object's text.
    Struct data = brick.owned("data");

    BrickText make(std::string type) const { return {kind, std::move(type)}; }
    /// For one that did nothing in the old engine either.
    BrickText idle(const std::string& type, const std::string& why) const;
    /// For one that did something which Kiln cannot.
    BrickText leftOut(const std::string& type, const std::string& why) const;
    void approximated(const std::string& how) const;
    void converted(const std::string& text) const;

    /// The old game's ticks in a second.
    float rate() const;
    /// So many of those, in Kiln's.
    int ticks(int old) const;
    /// An expression for an object, which is nothing() if the game never has it.
    std::string reference(Struct object) const;
    /// An object's property, as an expression.
    Translation property(Struct object, const std::string& name) const;
    Translation property(const std::string& name) const { return property(owner, name); }
    /// For a filter by a property or a material.
    std::string tag(const std::string& name, bool isMaterial) const;

private:
    std::string part() const;
};

/// Kiln's name for one of six axes: X, Y, Z, -X, -Y, -Z.
const char* axisAt(int index);
/// Their bits are those of a state mask.
StringList stateNames(int mask);

BrickText translateSensor(const OldBrick& sensor);
/// One may need several of Kiln's. The first stands for it.
std::vector<BrickText> translateActuator(const OldBrick& actuator);

// The parts of that.
BrickText translateMotion(const OldBrick& actuator);
BrickText translateCamera(const OldBrick& actuator);
BrickText translateConstraint(const OldBrick& actuator);
BrickText translateTrackTo(const OldBrick& actuator);
BrickText translateSteering(const OldBrick& actuator);
std::vector<BrickText> translateMouse(const OldBrick& actuator);
BrickText translateProperty(const OldBrick& actuator);
BrickText translateRandom(const OldBrick& actuator);
BrickText translateMessage(const OldBrick& actuator);
std::vector<BrickText> translateState(const OldBrick& actuator);
std::vector<BrickText> translateAction(const OldBrick& actuator);
BrickText translateSound(const OldBrick& actuator);
BrickText translateFilter(const OldBrick& actuator);
BrickText translateArmature(const OldBrick& actuator);

/// An expression for the child that stands for the bone constraint which a brick names. Empty if there is none.
std::string boneConstraintOf(const OldBrick& brick);

} // namespace kiln::legacy
