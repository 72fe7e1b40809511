#include "gui/editor/bricks/cards/EverydayWords.h"

namespace kiln {

std::span<const EverydayWords> EverydayWords::all()
{
    using enum BrickKind;
    static constexpr EverydayWords table[] = {
        {Sensor, "Always", "forever update loop"},
        {Sensor, "Collision", "touch hit bump collide overlap trigger collect pickup"},
        {Sensor, "Delay", "wait timer countdown interval repeat"},
        {Sensor, "Expression", "if condition compare"},
        {Sensor, "Grounded", "land floor"},
        {Sensor, "Input", "press button controls"},
        {Sensor, "Joystick", "gamepad stick"},
        {Sensor, "Keyboard", "press wasd arrows"},
        {Sensor, "Lifecycle", "start begin ready"},
        {Sensor, "Message", "receive event signal"},
        {Sensor, "Mouse", "click tap scroll"},
        {Sensor, "MouseOver", "click hover pick"},
        {Sensor, "Near", "close distance proximity"},
        {Sensor, "Property", "variable score health"},
        {Sensor, "Radar", "see sight vision"},
        {Sensor, "Random", "chance dice"},
        {Sensor, "Ray", "raycast laser shoot aim"},
        {Actuator, "AddObject", "spawn create instantiate clone shoot fire bullet"},
        {Actuator, "Animation", "animate"},
        {Actuator, "Character", "jump walk run"},
        {Actuator, "Drive", "car vehicle"},
        {Actuator, "EndObject", "destroy delete remove kill die"},
        {Actuator, "FollowPath", "patrol waypoint"},
        {Actuator, "Game", "quit exit save load restart"},
        {Actuator, "Impulse", "jump push throw launch bounce"},
        {Actuator, "Message", "send event signal broadcast"},
        {Actuator, "Motion", "move rotate turn spin translate"},
        {Actuator, "Parent", "attach carry grab"},
        {Actuator, "Particles", "explosion smoke sparks"},
        {Actuator, "Property", "variable score health lives counter"},
        {Actuator, "Scene", "level restart"},
        {Actuator, "Set", "teleport position scale color colour"},
        {Actuator, "Sound", "music audio play"},
        {Actuator, "Steering", "chase follow flee enemy pathfinding"},
        {Actuator, "TrackTo", "look aim face rotate"},
        {Actuator, "Vibration", "rumble"},
        {Actuator, "Visibility", "hide show invisible"},
        {Actuator, "Volume", "mute music"},
    };
    return table;
}

} // namespace kiln
