#pragma once

#include "core/assets/Pose.h"
#include "game/animation/bricks/ClipChoice.h"

namespace kiln::animation {

struct Track;

class AnimationActuator : public ClipChoice {
public:
    struct Task {
        /// What would never end by itself halts with the logic that could end it.
        ~Task();

        /// An edit may move the last key of a file while it plays.
        void followFileEnd();

        std::shared_ptr<Track> track;                ///< Null while it waits for its layer.
        bool hasPlayed = false;                      ///< Since the last positive event.
        const keyframes::LoadedClip* file = nullptr; ///< Set if the track runs to the end of a .clip file.
        double fileEnd = 0.0;
    };

    static void describe(TypeBuilder<AnimationActuator>& type)
    {
        using Self = AnimationActuator;
        const StringList timed{"play", "loop_end", "loop_stop", "flipper", "ping_pong"};
        type.name("Animation")
            .doc("Plays a `.clip` file, or an animation of its target's model on top of the Animation component, and "
                 "is at work until that is over. It halts at once when its state is left.");
        describeFields(type);
        type.choice("mode", &Self::m_mode, {"play", "loop_end", "loop_stop", "flipper", "ping_pong", "property"})
            .doc("After a negative event `loop_stop` halts, `flipper` runs back and the others finish their pass.");
        type.field("start", &Self::m_start).doc("Where in the clip it begins.");
        type.field("end", &Self::m_end)
            .doc("The clip's end if not given. It plays backwards if this is below `start`.");
        type.field("speed", &Self::m_speed).slider(-2, 2).when("mode", timed).doc("It follows changes while it plays.");
        type.field("time", &Self::m_time).when("mode", {"property"}).doc("The moment to show, such as a property.");
        type.field("blend_in", &Self::m_blendIn).min(0).unit("s").doc("The cross-fade from what the layer showed.");
        type.field("blend_out", &Self::m_blendOut)
            .min(0)
            .unit("s")
            .doc("The fade to what plays beneath it, once it is over. It is `blend_in` if not given.");
        type.field("hold", &Self::m_holds).doc("Keeps its last pose even though something plays beneath it.");
        type.field("layer", &Self::m_layer).min(0).max(255).doc("Each plays one clip, and higher ones go on top.");
        type.field("priority", &Self::m_priority).doc("It cannot take the layer from a clip with a lower number.");
        type.field("weight", &Self::m_weight).range(0, 1).doc("How much of it shows. It follows changes too.");
        type.choice("blend", &Self::m_blend, {"mix", "add"})
            .doc("`add` puts its difference from the rest pose on top of what is beneath.");
        type.field("mask", &Self::m_mask).doc("If given, only this bone and those below it are posed.");
        type.field("continue", &Self::m_continues)
            .when("mode", {"loop_stop"})
            .doc("Goes on from where it last halted.");
        type.field("frame_property", &Self::m_frameProperty).doc("A property of the target that is given the moment.");
    }

    void link(logic::Linker& linker);
    bool run(logic::BrickCall& call, const logic::Subject& subject, logic::Cue cue, Task& task) const;

private:
    enum class Mode { Play, LoopEnd, LoopStop, Flipper, PingPong, Property };

    bool mayTakeLayer(Object target, const Task& task) const;
    std::shared_ptr<Track> start(logic::BrickCall& call, const logic::Subject& subject, Task& task) const;
    void steer(logic::BrickCall& call, const logic::Subject& subject, bool held, Track& track) const;

    Mode m_mode = Mode::Play;
    logic::Param<float> m_start;
    logic::Param<float> m_end;
    logic::Param<float> m_speed = 1.0f;
    logic::Param<float> m_time;
    logic::Param<float> m_blendIn;
    logic::Param<float> m_blendOut;
    bool m_holds = false;
    int m_layer = 0;
    int m_priority = 0;
    logic::Param<float> m_weight = 1.0f;
    Pose::Blend m_blend = Pose::Blend::Mix;
    Name m_mask;
    bool m_continues = true;
    Name m_frameProperty;

    bool m_hasEnd = false;
    Column<Value>* m_frameColumn = nullptr;
};

} // namespace kiln::animation
