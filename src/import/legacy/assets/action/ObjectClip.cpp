#include "import/legacy/assets/action/ObjectClip.h"

#include "core/base/Text.h"
#include "core/formats/ClipFile.h"
#include "import/legacy/Lens.h"
#include "import/legacy/ObjectType.h"
#include "import/legacy/Placement.h"
#include "import/legacy/assets/Look.h"
#include "import/legacy/assets/action/Motion.h"
#include "import/legacy/assets/action/Tracer.h"
#include "import/legacy/assets/material/Paint.h"

namespace kiln::legacy::assets {
namespace {

/// Of the angles for a rotation, those that are closest to `expected`.
glm::vec3 degreesNear(glm::quat rotation, glm::vec3 expected)
{
    glm::vec3 plain = Transform{.rotation = rotation}.euler();
    if (std::abs(plain.y) > 89.99f) // X and Z then turn about one line, so Z may stay.
        plain = {plain.x + (expected.z - plain.z) * glm::sign(plain.y), plain.y, expected.z};
    const auto unwrapped = [expected](glm::vec3 angles) {
        return angles + 360.0f * glm::round((expected - angles) / 360.0f);
    };
    const glm::vec3 first = unwrapped(plain);
    const glm::vec3 second = unwrapped({plain.x + 180, 180 - plain.y, plain.z + 180});
    return glm::distance(first, expected) <= glm::distance(second, expected) ? first : second;
}

Value roundedValue(glm::vec4 numbers, int width)
{
    const glm::dvec4 bounded = glm::mix(glm::clamp(numbers, -1e18f, 1e18f), glm::vec4(0.0f), glm::isnan(numbers));
    const glm::vec4 rounded(glm::round(bounded * 1e5) / 1e5 + 0.0); // The sum has no negative zero.
    if (width == 1)
        return rounded.x;
    return width == 3 ? Value(glm::vec3(rounded)) : Value(rounded);
}

class ObjectClipMaker {
public:
    ObjectClipMaker(const Action& action, const Player& player, Conversion& conversion, Allowance& work)
        : m_action(&action)
        , m_player(player)
        , m_conversion(&conversion)
        , m_look(Look::of(conversion.startScene))
        , m_tracer(action, work, conversion.report)
    {}

    std::string make()
    {
        addTransform();
        if (mayBe(ObjectType::Lamp))
            addLamp();
        if (mayBe(ObjectType::Camera))
            addCamera();
        if (mayBe(ObjectType::Mesh))
            addMaterial();
        if (const Channels* color = find("color"); color && mayBe(ObjectType::Text) && m_player.object) {
            add({"Text", "color"}, 4, {{color}, 2e-3f, [&](double frame, glm::vec4) { return objectColorAt(frame); }});
        }
        reportUnused();
        return m_clip.tracks.empty() ? "" : keyframes::canonicalText(m_clip);
    }

private:
    bool mayBe(ObjectType type) const { return !m_player.object || typeOf(m_player.object) == type; }
    const Channels* find(const char* property) const { return m_action->find({Subject::Owner::Object, "", property}); }

    glm::vec4 numbersAt(const char* property, double frame, glm::vec4 own) const
    {
        const Channels* channels = find(property);
        return channels ? channels->at(frame, own) : own;
    }

    float numberAt(const char* property, double frame, float own) const
    {
        return numbersAt(property, frame, glm::vec4(own)).x;
    }

    glm::vec4 objectColorAt(double frame) const
    {
        const Struct object = m_player.object;
        const glm::vec4 color =
            numbersAt("color", frame, {object.vec3("col", glm::vec3(1.0f)), object.number("col", 1, 3)});
        return {m_look.linear(color), std::clamp(color.a, 0.0f, 1.0f)};
    }

    void add(FieldKey field, int width, const Signal& signal)
    {
        m_used.insert(signal.sources.begin(), signal.sources.end());
        keyframes::KeyTrack track{field};
        for (const TracedKey& key : m_tracer.trace(signal)) {
            const double time = std::round(key.frame / m_conversion->framesPerSecond * 1e6) / 1e6;
            if (!track.keys.empty() && time <= track.keys.back().time)
                track.keys.pop_back();
            track.keys.push_back({time, roundedValue(key.value, width),
                                  key.holds ? keyframes::Interpolation::Step : keyframes::Interpolation::Linear});
        }
        if (!track.keys.empty())
            m_clip.tracks.push_back(std::move(track));
    }

    void addNumber(FieldKey field, const char* property, const std::function<float(float)>& convert)
    {
        add(field, 1, {{find(property)}, 5e-3f, [&](double frame, glm::vec4) {
                           return glm::vec4(convert(numberAt(property, frame, 0.0f)), 0, 0, 0);
                       }});
    }

    void addTransform()
    {
        const Struct object = m_player.object;
        const Motion motion(object, *m_action, {});
        if (object.follow("parent") && parentingOf(object) == Parenting::OnBone && !motion.sources().empty())
            m_conversion->report.approximated(object.name(), m_action->title(), "it does not move an object on a bone");
        const glm::mat4 toParent = object.follow("parent") ? object.mat4("parentinv") : glm::mat4(1.0f);
        const Transform outer = Transform::fromMatrix(toParent);
        // An uneven or mirroring scale is shared out between rotation and scale, so each then depends on both.
        const bool isEntangled = glm::distance(outer.scale, glm::vec3(outer.scale.y)) > 1e-4f * outer.scale.y
                                 || glm::any(glm::lessThan(object.vec3("size"), glm::vec3(0.0f)));
        const auto placeAt = [&](double frame) {
            const Transform own{{}, motion.rotation(frame), motion.scale(frame)};
            return isEntangled ? Transform::fromMatrix(toParent * own.matrix())
                               : Transform{{}, outer.rotation * own.rotation, outer.scale * own.scale};
        };
        Motion::Sources turning = motion.rotationSources();
        Motion::Sources scaling = motion.scaleSources();
        if (isEntangled) {
            turning.insert(turning.end(), scaling.begin(), scaling.end());
            scaling = turning;
        }
        const bool isPlain = motion.hasPlainAngles() && !isEntangled && std::abs(outer.rotation.w) > 1 - 1e-7f;

        add(ObjectKey::position, 3, {motion.locationSources(), 2e-3f, [&](double frame, glm::vec4) {
                                         return toParent * glm::vec4(motion.location(frame), 1.0f);
                                     }});
        add(ObjectKey::rotation, 3, {turning, 0.1f, [&](double frame, glm::vec4 expected) {
                                         return glm::vec4(isPlain ? glm::degrees(motion.angles(frame))
                                                                  : degreesNear(placeAt(frame).rotation, expected),
                                                          0.0f);
                                     }});
        add(ObjectKey::scale, 3,
            {scaling, 2e-3f, [&](double frame, glm::vec4) { return glm::vec4(placeAt(frame).scale, 0.0f); }});

        const auto isPartial = [](const Channels* each) {
            return !each->curves[0] || !each->curves[1] || !each->curves[2];
        };
        if (object && std::ranges::any_of(motion.sources(), isPartial))
            m_conversion->report.approximated(object.name(), m_action->title(),
                                              "while it plays, axes that have no curve keep their starting values");
    }

    void addLamp()
    {
        const Struct lamp = m_player.object.follow("data");
        addNumber({"Light", "strength"}, "energy", [](float energy) { return std::max(energy, 0.0f); });
        addNumber({"Light", "angle"}, "spot_size",
                  [](float size) { return std::clamp(glm::degrees(size), 1.0f, 179.0f); });
        addNumber({"Light", "softness"}, "spot_blend", [](float blend) { return std::clamp(blend, 0.0f, 1.0f); });
        if (!m_player.object && !m_player.isForLamp)
            return;
        const glm::vec4 own(lamp.number("r", 1), lamp.number("g", 1), lamp.number("b", 1), 0.0f);
        add({"Light", "color"}, 3, {{find("color")}, 2e-3f, [&](double frame, glm::vec4) {
                                        return glm::max(numbersAt("color", frame, own), 0.0f);
                                    }});
    }

    void addCamera()
    {
        const Lens lens = Lens::of(m_player.object.follow("data"), m_conversion->windowSize());
        addNumber({"Camera", "fov"}, "lens",
                  [lens](float length) { return std::clamp(lens.fovAt(length), 1.0f, 179.0f); });
        addNumber({"Camera", "height"}, "ortho_scale",
                  [lens](float scale) { return std::max(scale * lens.heightShare, 1e-3f); });
        addNumber({"Camera", "near"}, "clip_start", [](float distance) { return std::max(distance, 1e-4f); });
        addNumber({"Camera", "far"}, "clip_end", [](float distance) { return std::max(distance, 1e-3f); });
    }

    void addMaterial()
    {
        const Paint own = Paint::of(m_player.material);
        const auto paintAt = [&](double frame) {
            Paint paint = own;
            paint.color = m_player.isTextured ? glm::vec4(1.0f) : numbersAt("diffuse_color", frame, {own.color, 0.0f});
            paint.alpha = numberAt("alpha", frame, own.alpha);
            paint.diffuse = numberAt("diffuse_intensity", frame, own.diffuse);
            paint.emit = numberAt("emit", frame, own.emit);
            return paint;
        };
        Motion::Sources sources{find("diffuse_color"), find("alpha"), find("diffuse_intensity")};
        const bool paints = std::ranges::any_of(sources, std::identity());
        const bool isTinted = m_player.object ? m_player.tinted.has_value() : !m_player.isForLamp;
        sources.push_back(isTinted ? find("color") : nullptr);
        add({"Material", "base_color"}, 4, {sources, 2e-3f, [&](double frame, glm::vec4) {
                                                const glm::vec4 base = paints
                                                                           ? paintAt(frame).baseColor(m_look)
                                                                           : m_player.tinted.value_or(glm::vec4(1.0f));
                                                return isTinted ? base * objectColorAt(frame) : base;
                                            }});
        add({"Material", "emission"}, 3,
            {{find("emit"), own.emit > 0 || find("emit") ? find("diffuse_color") : nullptr},
             2e-3f,
             [&](double frame, glm::vec4) { return glm::vec4(paintAt(frame).emission(m_look), 0.0f); }});
        addNumber({"Material", "specular"}, "specular_intensity",
                  [](float strength) { return std::max(strength, 0.0f); });
        addNumber({"Material", "shininess"}, "specular_hardness",
                  [](float hardness) { return std::max(hardness, 1.0f); });
    }

    void reportUnused() const
    {
        for (const auto& [subject, channels] : m_action->subjects) {
            const std::string& property = subject.property;
            const bool isInModel =
                subject.owner == Subject::Owner::Bone
                    ? property == "location" || property == "scale" || property.starts_with("rotation_")
                    : subject.owner == Subject::Owner::ShapeKey && property == "value";
            if (!isInModel && !m_used.contains(&channels))
                m_conversion->report.leftOut(m_player.object.name(), m_action->title(),
                                             concat("the channel '", property, "' has nothing to change in Kiln"));
        }
    }

    const Action* m_action;
    Player m_player;
    Conversion* m_conversion;
    Look m_look;
    Tracer m_tracer;
    keyframes::Clip m_clip;
    std::set<const Channels*> m_used;
};

} // namespace

std::string objectClipOf(const Action& action, const Player& player, Conversion& conversion, Allowance& work)
{
    return ObjectClipMaker(action, player, conversion, work).make();
}

} // namespace kiln::legacy::assets
